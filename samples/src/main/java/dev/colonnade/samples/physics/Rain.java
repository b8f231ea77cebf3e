package dev.colonnade.samples.physics;

import dev.colonnade.ecs.Commands;
import dev.colonnade.ecs.Component;
import dev.colonnade.ecs.EachEntity;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.GameRandom;
import dev.colonnade.ecs.Resource;
import dev.colonnade.ecs.State;
import dev.colonnade.ecs.behavior.Behavior;
import dev.colonnade.ecs.behavior.OnCreate;
import dev.colonnade.mesh.source.MeshConfig;
import dev.colonnade.physics.PhysicsBody;
import dev.colonnade.physics.body.BodyShape;
import dev.colonnade.physics.body.MovementRef;
import dev.colonnade.render.TintRef;
import dev.colonnade.scene.PositionRef;
import dev.colonnade.scene.SceneEntity;
import java.util.List;

/** Bodies that fall on a square field. Each is replaced after a while by a new one in the sky. */
interface Rain {
    float LOWEST_METRES = 12;
    float HIGHEST_METRES = 50;
    int LONGEST_LIFE_STEPS = 900;

    List<BodyShape> SHAPES = List.of(BodyShape.BOX, BodyShape.SPHERE, BodyShape.CAPSULE, BodyShape.CYLINDER);

    @Resource
    record Field(float sideMetres) {}

    @Component
    record Life(int stepsLeft) {}

    /** A state of one of the body's fields, so that the mesh can be chosen by it. */
    @State
    record Form(BodyShape shape) {}

    @Behavior
    final class Scattered {
        @OnCreate
        void scatter(
                FormRef form,
                PositionRef position,
                MovementRef movement,
                TintRef tint,
                LifeRef life,
                FieldView field,
                GameRandom random) {
            form.shape(random.pick(SHAPES));
            position.x(field.sideMetres() * (random.nextFloat() - 0.5f));
            position.y(LOWEST_METRES + (HIGHEST_METRES - LOWEST_METRES) * random.nextFloat());
            position.z(field.sideMetres() * (random.nextFloat() - 0.5f));
            movement.angularVelocityX(4 * random.nextFloat() - 2);
            movement.angularVelocityZ(4 * random.nextFloat() - 2);
            float cold = random.nextFloat();
            tint.r(0.02f + 0.1f * cold);
            tint.g(0.55f - 0.4f * cold);
            tint.b(0.5f + 0.5f * cold);
            life.stepsLeft(random.wholeBetween(LONGEST_LIFE_STEPS / 6, LONGEST_LIFE_STEPS));
        }
    }

    @EntityClass(behaviors = {PhysicsBody.class, Scattered.class})
    interface Drop extends SceneEntity {
        DropSpawn DEFAULTS = new DropSpawn().restitution(0.3f).angularDamping(0.5f);
    }

    static MeshConfig meshOf(Form form) {
        return switch (form.shape()) {
            case SPHERE -> MeshConfig.of("icoSphere").with("radius", 0.3f).with("subdivisions", 2);
            case CAPSULE ->
                MeshConfig.of("capsule")
                        .with("radius", 0.2f)
                        .with("height", 0.9f)
                        .with("tessellation", 8);
            case CYLINDER ->
                MeshConfig.of("cylinder")
                        .with("diameter", 0.6f)
                        .with("height", 0.3f)
                        .with("tessellation", 10);
            default -> MeshConfig.of("box").with("size", 0.5f);
        };
    }

    @EachEntity
    static void renew(long entity, LifeRef life, Commands commands) {
        life.stepsLeft(life.stepsLeft() - 1);
        if (life.stepsLeft() == 0) {
            commands.despawn(entity);
            commands.spawn(Drop.class);
        }
    }
}
