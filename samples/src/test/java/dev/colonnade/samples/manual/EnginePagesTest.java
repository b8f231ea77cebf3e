package dev.colonnade.samples.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.Actions;
import dev.colonnade.ecs.Component;
import dev.colonnade.ecs.EachEntity;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.Reads;
import dev.colonnade.ecs.Step;
import dev.colonnade.ecs.With;
import dev.colonnade.engine.Display;
import dev.colonnade.engine.Engine;
import dev.colonnade.input.Binding;
import dev.colonnade.input.Key;
import dev.colonnade.launcher.Launcher;
import dev.colonnade.mesh.source.MeshConfig;
import dev.colonnade.render.Tint;
import dev.colonnade.samples.hello.HelloCube;
import dev.colonnade.scene.EntityMeshes;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.PositionRef;
import dev.colonnade.scene.SceneEntity;
import dev.colonnade.scene.WorldTransforms;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import java.util.concurrent.Executor;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

/** The code of the pages on the engine, the scene and the tools. */
class EnginePagesTest {
    @Component
    record Kind(String model) {}

    @EntityClass(components = Tint.class)
    interface Ship extends SceneEntity {
        MeshConfig MESH = MeshConfig.of("capsule").with("height", 2).withColor(0.2f, 0.4f, 1);
    }

    @EntityClass(components = Kind.class)
    interface Turret extends SceneEntity {}

    interface Flying {
        @EachEntity
        @With(Ship.class)
        static void fly(PositionRef position, @Reads Actions actions, Step step) {
            position.z(position.z() - 5 * actions.value("thrust") * step.dt());
        }
    }

    private final SimulationBuilder game =
            Simulation.builder("fleet").entityClasses(Ship.class, Turret.class).systems(Flying.class);

    @Test
    void aGameRunsUntilItsTimerQuits() {
        Display display = Display.NONE;
        try (Engine engine =
                Engine.builder(game).title("Fleet").display(display).open()) {
            long ship = engine.simulation().spawn(Ship.class);
            engine.scene().addDaylight();
            engine.input().bind(Binding.value("thrust", Key.W));
            engine.timer().after(0.1, engine::quit);
            engine.run();

            assertThat(engine.simulation().tick()).isPositive();
            assertThat(engine.simulation().isAlive(ship)).isTrue();
        }
    }

    @Test
    void theLauncherRunsAGame() {
        String[] args = {"--no-render", "--frames", "2"};

        int status = Launcher.run("hello-cube", new HelloCube(), args);

        assertThat(status).isZero();
    }

    @Test
    void aTurretRidesItsShipAndHasTheMeshOfItsKind() {
        try (Engine engine = Engine.builder(game).display(Display.NONE).open()) {
            Simulation simulation = engine.simulation();
            engine.scene().draw(Turret.class, Kind.class, kind -> MeshConfig.of(kind.model()));

            long ship = simulation.spawn(Ship.class, new Position(10, 0, 0), new Tint(1, 0.5f, 0.5f));
            long turret = simulation.spawn(Turret.class, new Position(0, 1, 0), new Kind("cylinder"));
            simulation.setParent(turret, ship);
            Vector3f muzzle = simulation.service(WorldTransforms.class).position(turret, new Vector3f());

            assertThat(muzzle).isEqualTo(new Vector3f(10, 1, 0));
            assertThat(simulation.service(EntityMeshes.class).meshOf(turret)).isPresent();
        }
    }

    @Test
    void anInterfaceWatchesAndTheConsoleTakesACommand() {
        try (Engine engine = Engine.builder(game).display(Display.NONE).open()) {
            Executor uiThread = Runnable::run;
            StringBuilder label = new StringBuilder();
            engine.observers().tagged("enemy").onChange(uiThread, enemies -> label.append(enemies.size()));

            engine.console()
                    .addCommand(
                            "fleet",
                            "Counts the ships",
                            _ -> engine.console().list("Ship", null).size() + " ships");

            engine.console().execute("spawn Ship {\"tags\": [\"enemy\"]}");
            engine.fixedFrame();
            assertThat(label).hasToString("01");
            assertThat(engine.console().execute("fleet")).isEqualTo("1 ships");
        }
    }
}
