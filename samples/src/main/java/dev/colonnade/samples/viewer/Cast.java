package dev.colonnade.samples.viewer;

import dev.colonnade.ecs.EntityClass;
import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Geometry;
import dev.colonnade.mesh.Material;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.mesh.Shapes;
import dev.colonnade.scene.Scene;
import dev.colonnade.scene.SceneEntity;
import dev.colonnade.simulation.SimulationBuilder;

/** The entity classes that a played level can spawn, each drawn as a simple shape around its position. */
final class Cast {
    @EntityClass
    interface PlayerEntity extends SceneEntity {}

    @EntityClass
    interface EnemyEntity extends SceneEntity {}

    @EntityClass
    interface CrateEntity extends SceneEntity {}

    @EntityClass
    interface DoorEntity extends SceneEntity {}

    @EntityClass
    interface ChestEntity extends SceneEntity {}

    @EntityClass
    interface PropEntity extends SceneEntity {}

    private Cast() {}

    static SimulationBuilder register(SimulationBuilder simulation) {
        return simulation.entityClasses(
                PlayerEntity.class,
                EnemyEntity.class,
                CrateEntity.class,
                DoorEntity.class,
                ChestEntity.class,
                PropEntity.class);
    }

    static void dress(Scene scene) {
        scene.draw(PlayerEntity.class, painted(Shapes.capsule(0.45f, 2), 0.03f, 0.25f, 0.9f));
        scene.draw(EnemyEntity.class, painted(Shapes.capsule(0.5f, 1.6f), 0.85f, 0.03f, 0.03f));
        scene.draw(CrateEntity.class, painted(Shapes.box(1, 1, 1), 0.5f, 0.28f, 0.1f));
        scene.draw(DoorEntity.class, painted(Shapes.box(1.2f, 2.2f, 0.15f), 0.3f, 0.15f, 0.06f));
        scene.draw(ChestEntity.class, painted(Shapes.box(1, 0.6f, 0.6f), 0.85f, 0.6f, 0.1f));
        scene.draw(PropEntity.class, painted(Shapes.box(1, 1, 1), 0.5f, 0.5f, 0.5f));
    }

    private static Mesh painted(Geometry shape, float r, float g, float b) {
        return Mesh.of(shape, Material.of(new Color(r, g, b)));
    }
}
