package dev.colonnade.samples.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.Component;
import dev.colonnade.ecs.EachChunk;
import dev.colonnade.ecs.EachEntity;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.Step;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.PositionColumns;
import dev.colonnade.scene.SceneEntity;
import dev.colonnade.simulation.Simulation;
import org.junit.jupiter.api.Test;

/** The README's first simulation. */
class FirstSimulationTest {
    @Component
    record Velocity(float x, float y, float z) {}

    @EntityClass(components = Velocity.class)
    interface Ball extends SceneEntity {}

    interface Motion {
        @EachEntity
        static void fall(VelocityRef velocity, Step step) {
            velocity.y(velocity.y() - 9.81f * step.dt());
        }

        @EachChunk
        static void move(PositionColumns position, VelocityColumnsView velocity, Step step) {
            position.addScaled(velocity, step.dt());
        }
    }

    @Test
    void ballsRiseAndMoveOn() {
        var game = Simulation.builder("balls").entityClasses(Ball.class).systems(Motion.class);
        try (Simulation simulation = game.build()) {
            simulation.spawnMany(Ball.class, 1_000_000, new Velocity(1, 5, 0));
            simulation.step();
            Position position = simulation.get(simulation.find("balls-42"), Position.class);

            assertThat(position).isEqualTo(new Position(1 / 60f, (5 - 9.81f / 60) * (1 / 60f), 0));
        }
    }
}
