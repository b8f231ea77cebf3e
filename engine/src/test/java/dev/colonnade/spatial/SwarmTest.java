package dev.colonnade.spatial;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.colonnade.ecs.GameRandom;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.mesh.Shapes;
import dev.colonnade.scene.Scene;
import dev.colonnade.scene.internal.draw.SceneFrames;
import dev.colonnade.simulation.History;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import dev.colonnade.spatial.Swarm.Bee;
import dev.colonnade.spatial.Swarm.Tally;
import dev.colonnade.spatial.Swarm.Wasp;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SwarmTest {
    private static final int COUNT = 6000;
    private static final int STEPS = 12;
    private static final Mesh BALL = Mesh.of(Shapes.icoSphere(0.4f, 1), Worlds.PLAIN);

    private static final long PLAIN_HASH = hash(game().threads(1).simd(false), _ -> {});

    @Test
    void threadsAndSimdLeaveTheStateTheSame() {
        assertThat(hash(game().threads(2), _ -> {})).isEqualTo(PLAIN_HASH);
        assertThat(hash(game().threads(5), _ -> {})).isEqualTo(PLAIN_HASH);
    }

    @Test
    void rollingBackLeavesTheStateTheSame() {
        try (Simulation simulation = start(game())) {
            History history = simulation.keepHistory(3);
            for (int step = 0; step < STEPS; step++) {
                simulation.step();
                history.rollBack(history.steps());
            }
            assertThat(simulation.stateHash()).isEqualTo(PLAIN_HASH);
        }
    }

    @Test
    void aSimulationBuiltFromASnapshotGoesOnTheSame() {
        try (Simulation first = start(game())) {
            for (int step = 0; step < STEPS / 2; step++) {
                first.step();
            }
            try (Simulation second = first.buildFromSnapshot(first.snapshot())) {
                for (int step = STEPS / 2; step < STEPS; step++) {
                    second.step();
                }
                assertThat(second.stateHash()).isEqualTo(PLAIN_HASH);
            }
        }
    }

    @Test
    void drawingAndAskingFromOutsideLeaveTheStateTheSame() {
        try (Simulation simulation = start(game())) {
            SceneFrames frames = new SceneFrames(simulation);
            for (int step = 0; step < STEPS; step++) {
                assertThat(frames.frame(0.5f).instances()).isNotEmpty();
                assertThat(simulation.service(Picker.class).pickEntityWithRay(Worlds.ray(-70, 0, 1, 1, 0, 0)))
                        .isPresent();
                assertThat(simulation
                                .service(SpatialIndex.class)
                                .search()
                                .within(0, 0, 0, 9)
                                .size())
                        .isPositive();
                simulation.step();
            }
            assertThat(simulation.stateHash()).isEqualTo(PLAIN_HASH);
        }
    }

    @Test
    void slowMeshesLeaveTheStateTheSame() {
        Consumer<Scene> slowly = scene -> {
            scene.draw(Bee.class, _ -> afterAWhile(BALL));
            scene.draw(Wasp.class, _ -> afterAWhile(Worlds.CUBE));
        };
        assertThat(hash(game(), slowly)).isEqualTo(PLAIN_HASH);
        assertThat(hash(game(), scene -> scene.draw(Bee.class, Worlds.CUBE))).isNotEqualTo(PLAIN_HASH);
    }

    /** Vectors are heap objects until their loop is compiled, so this steps until it is, within a bound. */
    @Test
    void aSteadyStepMakesUnderAKibibyteOfGarbageOnAllThreads() {
        try (Simulation simulation = start(game().threads(2))) {
            long bytes = Long.MAX_VALUE;
            for (int attempt = 0; attempt < 100 && bytes >= 1024 * STEPS; attempt++) {
                long before = allocatedBytes(simulation);
                for (int step = 0; step < STEPS; step++) {
                    simulation.step();
                }
                bytes = allocatedBytes(simulation) - before;
            }
            assertThat(allocatedBytes(simulation)).isPositive();
            assertThat(bytes / STEPS).isLessThan(1024);
        }
    }

    private static SimulationBuilder game() {
        return Worlds.builder(Swarm.class).entityClasses(Bee.class, Wasp.class);
    }

    private static Simulation start(SimulationBuilder game) {
        Simulation simulation = game.build();
        Scene.of(simulation).draw(Bee.class, BALL);
        Scene.of(simulation).draw(Wasp.class, Worlds.CUBE);
        Swarm.fill(simulation, COUNT);
        return simulation;
    }

    private static long hash(SimulationBuilder game, Consumer<Scene> dress) {
        try (Simulation simulation = start(game)) {
            dress.accept(Scene.of(simulation));
            for (int step = 0; step < STEPS; step++) {
                simulation.step();
            }
            Tally tally = simulation.resource(Tally.class);
            assertThat(List.of(tally.neighbours(), tally.stings(), tally.bumps()))
                    .allMatch(count -> count > 100);
            assertThat(simulation.systems().workers().isEmpty()).isEqualTo(simulation.threads() == 1);
            return simulation.stateHash();
        }
    }

    private static Mesh afterAWhile(Mesh mesh) {
        LockSupport.parkNanos(
                Duration.ofMillis(new GameRandom().wholeBetween(20, 200)).toNanos());
        return mesh;
    }

    private static long allocatedBytes(Simulation simulation) {
        long[] threads = Stream.concat(simulation.systems().workers().stream(), Stream.of(Thread.currentThread()))
                .mapToLong(Thread::threadId)
                .toArray();
        return LongStream.of(((ThreadMXBean) ManagementFactory.getThreadMXBean()).getThreadAllocatedBytes(threads))
                .sum();
    }
}
