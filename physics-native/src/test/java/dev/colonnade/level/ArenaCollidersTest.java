package dev.colonnade.level;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.asset.AssetRoots;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.Filter;
import dev.colonnade.ecs.State;
import dev.colonnade.ecs.named.NamedBehavior;
import dev.colonnade.engine.Display;
import dev.colonnade.engine.Engine;
import dev.colonnade.physics.Physics;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.SceneEntity;
import dev.colonnade.simulation.Simulation;
import java.nio.file.Path;
import org.joml.Vector3f;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

@EnabledIfSystemProperty(named = "colonnade.corpus", matches = ".+")
class ArenaCollidersTest {
    @State
    record Traits(int health, int maxHealth, float patrolRadius, float aggroRange, boolean locked) {}

    @EntityClass(behaviors = NamedBehavior.class, components = Traits.class)
    interface PlayerEntity extends SceneEntity {}

    @EntityClass(components = Traits.class)
    interface EnemyEntity extends SceneEntity {}

    @EntityClass(components = Traits.class)
    interface DoorEntity extends SceneEntity {}

    @EntityClass
    interface CrateEntity extends SceneEntity {}

    @AutoClose
    private final Engine engine = Engine.builder(Simulation.builder("idle")
                    .entityClasses(PlayerEntity.class, EnemyEntity.class, DoorEntity.class, CrateEntity.class))
            .assets(AssetRoots.folder(Path.of(System.getProperty("colonnade.corpus"), "blender")))
            .display(Display.NONE)
            .open();

    @Test
    void theCrateFallsAndRestsOnTheFloor() {
        LevelManager levels = engine.levels();
        levels.await(
                levels.transition(Transition.to(levels.register("arena.yaml").name())));
        Simulation arena = engine.simulation();
        long crate = arena.query(Filter.with(CrateEntity.class)).get(0);
        assertThat(arena.get(crate, Position.class).y()).isEqualTo(2);

        for (int i = 0; i < 180; i++) {
            engine.fixedFrame();
        }

        Position rest = arena.get(crate, Position.class);
        assertThat(new Vector3f(-3, 0.5f, -2).distance(rest.x(), rest.y(), rest.z()))
                .isLessThan(0.03f);
        assertThat(arena.service(Physics.class).isAwake(crate)).isFalse();
    }
}
