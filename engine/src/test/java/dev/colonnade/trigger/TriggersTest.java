package dev.colonnade.trigger;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.asset.AssetRoots;
import dev.colonnade.ecs.Commands;
import dev.colonnade.ecs.Component;
import dev.colonnade.ecs.EachEntity;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.mesh.Bounds;
import dev.colonnade.mesh.source.MeshConfig;
import dev.colonnade.scene.AdoptedNode;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.PositionRef;
import dev.colonnade.scene.SceneEntity;
import dev.colonnade.scene.Visibility;
import dev.colonnade.scene.internal.SceneSetup;
import dev.colonnade.scene.internal.draw.SceneFrames;
import dev.colonnade.simulation.History;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class TriggersTest {
    @Component
    record Drift(float speed) {}

    @EntityClass(components = Drift.class)
    interface Drifter extends SceneEntity {
        MeshConfig MESH = MeshConfig.of("box");
    }

    @EntityClass
    interface Ghost extends SceneEntity {}

    interface Drifting {
        @EachEntity
        static void drift(long entity, DriftView drift, PositionRef position, Commands commands) {
            position.x(position.x() + drift.speed());
            if (position.y() > 0.75f) {
                commands.despawn(entity);
            }
        }
    }

    private final List<String> heard = new ArrayList<>();

    @AutoClose
    private final Simulation simulation = build();

    @BeforeEach
    void listen() {
        simulation.bus().on(TriggerEnterView.class, event -> heard.add(event.other() + " enters " + event.trigger()));
        simulation.bus().on(TriggerExitView.class, event -> heard.add(event.other() + " leaves " + event.trigger()));
    }

    @Test
    void anEntityThatPassesThroughEntersAndLeavesOnce() {
        simulation.spawn(Drifter.class, new Position(-3, 0, 0), new Drift(0.4f));
        List<Long> ticks = new ArrayList<>();
        simulation.bus().on("trigger:*", event -> ticks.add(event.eventTick()));
        step(20);

        assertThat(heard).containsExactly("t-1 enters pit", "t-1 leaves pit");
        assertThat(ticks).containsExactly(4L, 12L);
    }

    @Test
    void oneThatRestsInsideNeverLeavesWhateverElseMoves() {
        simulation.spawn(Drifter.class);
        step(300);
        simulation.spawn(Drifter.class, new Position(50, 0, 0), new Drift(1));
        step(300);

        assertThat(heard).containsExactly("t-1 enters pit");
    }

    @Test
    void oneThatIsDespawnedInsideLeavesOnceUnderItsOwnNameThoughItsSlotIsReused() {
        long first = simulation.spawn(Drifter.class);
        int slot = simulation.slotOf(first);
        step(1);
        List<Long> handles = new ArrayList<>();
        simulation.bus().on(TriggerExitView.class, event -> handles.add(event.entity()));

        simulation.despawn(first);
        assertThat(simulation.slotOf(simulation.spawn(Drifter.class))).isEqualTo(slot);
        step(3);

        assertThat(heard).containsExactly("t-1 enters pit", "t-1 leaves pit", "t-2 enters pit");
        assertThat(handles).containsExactly(first);
    }

    @Test
    void aDespawnInAStepIsReportedInThatStep() {
        long entity = simulation.spawn(Drifter.class);
        step(1);
        simulation.set(entity, new Position(0, 1, 0));
        step(1);

        assertThat(heard).containsExactly("t-1 enters pit", "t-1 leaves pit");
        assertThat(simulation.resource(TriggerContacts.class).contacts()).isEmpty();
    }

    @Test
    void itSeesHiddenMeshesAndChildrenButNotWhatHasNoMeshOrNoPlace() {
        long ghost = simulation.spawn(Ghost.class, new Position(0, 0, 0.5f));
        simulation.spawn(Drifter.class, new Visibility(false));
        long holder = simulation.spawn(Ghost.class, new Position(30, 0, 0));
        simulation.setParent(simulation.spawn(Drifter.class, new Position(-30, 0, 0)), holder);
        simulation.setParent(simulation.spawn(Drifter.class, new Position(Float.NaN, 0, 0)), ghost);
        step(1);

        assertThat(heard).containsExactly("t-2 enters pit", "t-4 enters pit");
    }

    @Test
    void zonesOfOneNameAreOneTrigger() {
        simulation.service(Triggers.class).add(TriggerZone.of("pit", cube(2)));
        simulation.service(Triggers.class).add(TriggerZone.of("ledge", cube(2)));
        simulation.spawn(Drifter.class, new Drift(0.3f));
        step(20);

        assertThat(heard).containsExactly("t-1 enters pit", "t-1 enters ledge", "t-1 leaves pit", "t-1 leaves ledge");
    }

    @Test
    void aTurnedZoneEndsAtItsFacesAndNotAtTheBoxAroundIt() {
        Matrix4f diagonal = new Matrix4f()
                .translation(100, 0, 0)
                .rotateY((float) Math.PI / 4)
                .scale(10, 1, 0.1f);
        simulation.service(Triggers.class).add(new TriggerZone("beam", cube(0), diagonal, AdoptedNode.NONE));
        simulation.spawn(Drifter.class, new Position(105, 0, 5));
        simulation.spawn(Drifter.class, new Position(105, 0, -5));
        step(1);

        assertThat(heard).containsExactly("t-2 enters beam");
    }

    @Test
    void amongManyZonesItFindsWhatAPlainComparisonDoes() {
        SplittableRandom random = new SplittableRandom(5);
        Map<String, Bounds> zones = new TreeMap<>(Map.of("pit", cube(0)));
        for (int i = 0; i < 100; i++) {
            float from = random.nextFloat(-100, 100);
            Bounds box = new Bounds(
                    new Vector3f(from, -1, -1), new Vector3f(from + random.nextFloat(i % 10 == 0 ? 80 : 3), 1, 1));
            zones.put("z" + i, box);
            simulation.service(Triggers.class).add(TriggerZone.of("z" + i, box));
        }
        List<String> expected = new ArrayList<>();
        for (int i = 0; i < 200; i++) {
            float x = random.nextFloat(-110, 110);
            String id = simulation.id(simulation.spawn(Drifter.class, new Position(x, 0, 0)));
            zones.forEach((name, box) -> {
                if (x + 0.5 >= box.min().x() && x - 0.5 <= box.max().x()) {
                    expected.add(id + " enters " + name);
                }
            });
        }
        step(1);

        assertThat(heard).hasSizeGreaterThan(200).isEqualTo(expected);
    }

    @Test
    void drawingAndRollingBackChangeNeitherTheHashNorTheEvents() {
        try (Simulation plain = build()) {
            SceneFrames frames = new SceneFrames(simulation);
            History history = simulation.keepHistory(5);
            for (Simulation each : List.of(plain, simulation)) {
                each.spawn(Drifter.class, new Position(-3, 0, 0), new Drift(0.4f));
                each.spawn(Drifter.class, new Position(2, 0, 0), new Drift(-0.4f));
            }
            for (int tick = 0; tick < 20; tick++) {
                plain.step();
                simulation.step();
                history.rollBack(history.steps());
                frames.frame(0.5f);
                assertThat(simulation.stateHash()).isEqualTo(plain.stateHash());
            }
        }

        assertThat(heard).containsExactly("t-2 enters pit", "t-1 enters pit", "t-2 leaves pit", "t-1 leaves pit");
    }

    @Test
    void stepsInWhichNobodyEntersOrLeavesMakeNoGarbage() {
        simulation.spawnMany(Drifter.class, 200, new Drift(1e-6f));
        simulation.spawnMany(Drifter.class, 200, new Position(9, 0, 0), new Drift(1));
        step(200);
        var threads = (com.sun.management.ThreadMXBean) java.lang.management.ManagementFactory.getThreadMXBean();

        long before = threads.getCurrentThreadAllocatedBytes();
        step(200);

        assertThat((threads.getCurrentThreadAllocatedBytes() - before) / 200).isLessThan(16);
    }

    private void step(int steps) {
        for (int i = 0; i < steps; i++) {
            simulation.step();
        }
    }

    private static Simulation build() {
        SimulationBuilder game = Simulation.builder("t")
                .entityClasses(Drifter.class, Ghost.class)
                .systems(Drifting.class);
        Simulation built = Triggers.addTo(SceneSetup.addTo(game, AssetRoots.folder(Path.of(""))))
                .build();
        built.service(Triggers.class).add(TriggerZone.of("pit", cube(0)));
        return built;
    }

    private static Bounds cube(float x) {
        return new Bounds(new Vector3f(x - 1, -1, -1), new Vector3f(x + 1, 1, 1));
    }
}
