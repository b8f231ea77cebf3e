package dev.colonnade.samples.manual;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.asset.AssetRoots;
import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.Filter;
import dev.colonnade.ecs.Resource;
import dev.colonnade.ecs.Writes;
import dev.colonnade.engine.Display;
import dev.colonnade.engine.Engine;
import dev.colonnade.level.Blueprint;
import dev.colonnade.level.config.LevelConfig;
import dev.colonnade.navigation.Navigation;
import dev.colonnade.navigation.NavigationGrid;
import dev.colonnade.physics.CharacterController;
import dev.colonnade.physics.Physics;
import dev.colonnade.physics.StaticCollider;
import dev.colonnade.physics.shape.Part;
import dev.colonnade.physics.shape.Shape;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.Rotation;
import dev.colonnade.scene.SceneEntity;
import dev.colonnade.scene.Vector3;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import dev.colonnade.steering.Agent;
import dev.colonnade.steering.Flow;
import dev.colonnade.steering.Navigator;
import dev.colonnade.steering.PathEndView;
import dev.colonnade.steering.Roam;
import dev.colonnade.steering.Route;
import dev.colonnade.steering.Seek;
import dev.colonnade.steering.Separation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The code of the pages on movement and navigation. */
class MovementPagesTest {
    @EntityClass(components = {Agent.class, Roam.class, Separation.class})
    interface Sheep extends SceneEntity {
        Roam ROAM = Roam.within(8).withPauses(2, 6);
    }

    @EntityClass
    interface Dog extends SceneEntity {}

    @EntityClass(components = {Agent.class, Route.class})
    interface Watchman extends SceneEntity {}

    @EntityClass(
            behaviors = CharacterController.class,
            components = {Agent.class, Seek.class})
    interface Ghoul extends SceneEntity {}

    @Resource
    record Gate(boolean shut) {}

    interface Gatekeeping {
        @EachStep
        static void workTheGate(GateView gate, @Writes Navigation navigation) {
            navigation.grid().setCost(-1, 12, 1, 20, gate.shut() ? NavigationGrid.BLOCKED : NavigationGrid.OPEN);
        }
    }

    private final Engine engine = Engine.builder(
                    Simulation.builder("pasture").entityClasses(Sheep.class, Dog.class, Watchman.class, Ghoul.class))
            .display(Display.NONE)
            .open();
    private final Simulation simulation = engine.simulation();

    @AfterEach
    void close() {
        engine.close();
    }

    @Test
    void sheepGrazeAndADogComesToHeel() {
        long shepherd = simulation.spawn(Dog.class, new Position(0, 0, 0));
        simulation.spawnMany(Sheep.class, 200);
        long dog = simulation.spawn(Dog.class, new Position(20, 0, 0));
        simulation.add(dog, Agent.of(6));
        simulation.add(dog, Seek.entity(shepherd).withReach(2));
        run(simulation, 600);

        assertThat(simulation.get(dog, Position.class).x()).isCloseTo(2, within(0.02f));
        assertThat(LongStream.of(simulation.query(Filter.with(Sheep.class)).toArray())
                        .mapToObj(sheep -> simulation.get(sheep, Position.class))
                        .mapToDouble(at -> Math.hypot(at.x(), at.z()))
                        .average()
                        .orElseThrow())
                .isBetween(4.0, 8.0);
    }

    @Test
    void aLevelFileGivesAWatchmanItsRoute(@TempDir Path folder) throws IOException {
        String page = Files.readString(Path.of("../docs/movement.md"));
        int start = page.indexOf("```yaml\n") + "```yaml\n".length();
        Files.writeString(
                folder.resolve("post.yaml"), "name: Post\n" + page.substring(start, page.indexOf("```", start)));
        LevelConfig level = LevelConfig.read(AssetRoots.folder(folder).asset("post.yaml"));
        long watchman =
                Blueprint.of(level.spawns().get("player_start"), simulation).spawn(simulation, Map.of());
        run(simulation, 400);

        Route route = simulation.get(watchman, Route.class);
        assertThat(route.points()).containsExactly(new Vector3(4, 0, 0), new Vector3(4, 0, 6), new Vector3(-2, 0, 6));
        assertThat(route.backwards()).isTrue();
        assertThat(simulation.get(watchman, Agent.class).velocity().x()).isCloseTo(3, within(0.01f));
    }

    @Test
    void aLeftHandedLevelsRouteIsMirroredWithItsScene(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("post.yaml"), """
                name: Post
                scene: { path: post.glb, rightHanded: false }
                spawns:
                    start: { entity: Watchman, config: { route: { points: [{ x: 4, z: 1 }, { z: 2 }] } } }
                """);
        LevelConfig level = LevelConfig.read(AssetRoots.folder(folder).asset("post.yaml"));
        long watchman = Blueprint.of(level.spawns().get("start"), simulation).spawn(simulation, Map.of());

        assertThat(simulation.get(watchman, Route.class).points())
                .containsExactly(new Vector3(-4, 0, 1), new Vector3(0, 0, 2));
    }

    @Test
    void aWatchmanRoamsOnceItsRouteHasEnded() {
        simulation.bus().trace(PathEndView.class, ended -> simulation.add(ended.entity(), Roam.DEFAULTS));
        long watchman = simulation.spawn(Watchman.class, Route.through(new Vector3(3, 0, 0)));
        run(simulation, 180);

        assertThat(simulation.get(watchman, Roam.class).home().x()).isCloseTo(3, within(0.3f));
    }

    @Test
    void aGhoulWalksUpAStepAndFacesItsWay() {
        Physics physics = simulation.service(Physics.class);
        physics.place(StaticCollider.of(Part.at(new Shape.Box(40, 1, 40), 0, -0.5f, 0)));
        physics.place(StaticCollider.of(Part.at(new Shape.Box(4, 0.4f, 4), 5, 0, 0)));
        long ghoul = simulation.spawn(Ghoul.class, new Position(0, 0.9f, 0), Seek.point(5, 0, 0));
        run(simulation, 240);

        assertThat(simulation.get(ghoul, Position.class).x()).isCloseTo(4.9f, within(0.05f));
        assertThat(simulation.get(ghoul, Position.class).y()).isCloseTo(1.1f, within(0.05f));
        assertThat(simulation.get(ghoul, Rotation.class).y()).isCloseTo(-0.707f, within(0.01f));
    }

    @Test
    void aCourierAndAFlockWaitForTheGateAndGoRoundTheWall() {
        SimulationBuilder builder =
                Simulation.builder("farm").entityClasses(Sheep.class, Dog.class).systems(Gatekeeping.class);
        try (Engine farm = Engine.builder(builder).display(Display.NONE).open()) {
            crossTheFarm(farm.simulation());
        }
    }

    private static void crossTheFarm(Simulation simulation) {
        Navigation navigation = simulation.service(Navigation.class);
        NavigationGrid grid = navigation.cover(-20, -20, 80, 80, 0.5f);
        grid.block(-1, -20, 1, 12);
        grid.setCost(4, 4, 10, 10, 5);
        long courier = simulation.spawn(Dog.class, new Position(-10, 0, 0));
        simulation.add(courier, Agent.of(5));
        simulation.add(courier, Navigator.DEFAULTS);
        simulation.add(courier, Seek.point(10, 0, 0));
        navigation.flows().leadTo(0, 14, -18, 20, -8);
        simulation.spawnMany(Sheep.class, 50, new Position(-10, 0, 0), Agent.of(4));
        simulation.query(Filter.with(Sheep.class)).forEach(sheep -> simulation.add(sheep, Flow.along(0)));

        simulation.setResource(new Gate(true));
        run(simulation, 60);
        assertThat(simulation.get(courier, Navigator.class).status()).isEqualTo(Navigator.Status.NO_WAY);
        simulation.setResource(new Gate(false));
        run(simulation, 1800);
        assertThat(simulation.get(courier, Seek.class).arrived()).isTrue();
        assertThat(LongStream.of(simulation.query(Filter.with(Sheep.class)).toArray()))
                .allMatch(sheep -> simulation.get(sheep, Flow.class).arrived());
    }

    private static void run(Simulation simulation, int steps) {
        for (int step = 0; step < steps; step++) {
            simulation.step();
        }
    }
}
