package dev.colonnade.samples.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.Component;
import dev.colonnade.ecs.EachChunk;
import dev.colonnade.ecs.EachEntity;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.Step;
import dev.colonnade.engine.Engine;
import dev.colonnade.launcher.Game;
import dev.colonnade.launcher.Launcher;
import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Material;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.mesh.Shapes;
import dev.colonnade.render.Light;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.PositionColumns;
import dev.colonnade.scene.SceneEntity;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import java.io.IOException;
import java.nio.file.Path;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The code of the README and of the page on the scene. */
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

    static final class Toss implements Game {
        @Override
        public SimulationBuilder simulation() {
            return Simulation.builder("toss").entityClasses(Ball.class).systems(Motion.class);
        }

        @Override
        public void start(Engine engine) {
            engine.scene().draw(Ball.class, Mesh.of(Shapes.sphere(0.5f), Material.of(new Color(1, 0.2f, 0))));
            engine.scene().addLight(new Light.Directional(new Vector3f(-1, -2, -1), Color.WHITE, Color.WHITE, 1));
            engine.simulation().spawn(Ball.class, new Velocity(0, 5, 0));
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

    @Test
    void theLauncherRunsAGame(@TempDir Path folder) throws IOException {
        Path report = folder.resolve("report.json");
        String[] args = {"--no-render", "--frames", "30", "--dump", "--report", report.toString()};

        int status = Launcher.run("toss", new Toss(), args);

        assertThat(status).isZero();
        assertThat(report).content().contains("\"toss-1\"", "\"velocity\"");
    }
}
