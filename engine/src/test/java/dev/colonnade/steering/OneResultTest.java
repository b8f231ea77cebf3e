package dev.colonnade.steering;

import static dev.colonnade.steering.Fields.run;
import static dev.colonnade.steering.Fields.spawn;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.Filter;
import dev.colonnade.ecs.Schedule;
import dev.colonnade.ecs.Snapshotted;
import dev.colonnade.ecs.Step;
import dev.colonnade.ecs.Writes;
import dev.colonnade.navigation.Navigation;
import dev.colonnade.navigation.NavigationGrid;
import dev.colonnade.scene.Vector3;
import dev.colonnade.simulation.History;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import dev.colonnade.steering.Fields.Jostler;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.util.Random;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A town with every kind of agent, a heap, a gate that swings, and so small a budget that searches are always under way. */
class OneResultTest {
    private static final int COUNT = 7000;
    private static final int STEPS = 40;

    interface Gate {
        @EachStep
        @Schedule(every = 7)
        static void swing(Step step, @Writes Navigation navigation) {
            navigation.grid().setCost(30, 20, 31, 26, step.tick() % 2 == 0 ? 0 : 3);
        }
    }

    private static Simulation plain;

    @BeforeAll
    static void runPlainly() {
        plain = start(game().threads(1).simd(false));
        run(plain, STEPS);
    }

    @AfterAll
    static void close() {
        plain.close();
    }

    @ParameterizedTest
    @CsvSource({"1, true", "2, false", "3, true"})
    void threadsAndSimdLeaveTheStateTheSame(int threads, boolean simd) {
        try (Simulation simulation = start(game().threads(threads).simd(simd))) {
            run(simulation, STEPS);
            assertSame(simulation);
        }
    }

    @Test
    void rollingBackLeavesTheStateTheSame() {
        try (Simulation simulation = start(game())) {
            History history = simulation.keepHistory(4);
            for (int step = 0; step < STEPS; step++) {
                simulation.step();
                history.rollBack(history.steps());
            }
            assertSame(simulation);
        }
    }

    @Test
    void aRollbackKeepsAChangeToTheGridThatWasMadeBetweenSteps() {
        try (Simulation simulation = start(game())) {
            run(simulation, STEPS);
            History history = simulation.keepHistory(8);
            run(simulation, 3);
            simulation.service(Navigation.class).grid().block(10, 10, 20, 20);
            run(simulation, 3);
            long before = simulation.stateHash();
            history.rollBack(history.steps());
            assertThat(simulation.service(Navigation.class).grid().costAt(15, 15))
                    .isEqualTo(NavigationGrid.BLOCKED);
            assertThat(simulation.stateHash()).isEqualTo(before);
        }
    }

    @Test
    void aGameThatIsSavedAndLoadedAfterEveryFewStepsGoesOnTheSame() {
        Simulation simulation = start(game());
        for (int step = 0; step < STEPS; step += 5) {
            run(simulation, 5);
            Simulation loaded = game().build();
            loaded.load(simulation.snapshot().toSaved());
            simulation.close();
            simulation = loaded;
        }
        assertSame(simulation);
        simulation.close();
    }

    /** Vectors are heap objects until their loop is compiled, so this steps until it is, within a bound. */
    @Test
    void aSteadyStepMakesUnderAKibibyteOfGarbageOnAllThreads() {
        try (Simulation simulation = start(game().threads(2))) {
            long bytes = Long.MAX_VALUE;
            for (int attempt = 0; attempt < 100 && bytes >= 1024 * STEPS; attempt++) {
                long before = allocatedBytes(simulation);
                run(simulation, STEPS);
                bytes = allocatedBytes(simulation) - before;
            }
            assertThat(allocatedBytes(simulation)).isPositive();
            assertThat(bytes / STEPS).isLessThan(1024);
        }
    }

    private void assertSame(Simulation simulation) {
        assertThat(simulation.stateHash()).isEqualTo(plain.stateHash());
        assertThat(navigationOf(simulation)).isEqualTo(navigationOf(plain));
        NavigatorLookup navigator = simulation.access(NavigatorLookup.class);
        assertThat(LongStream.of(simulation.query(Filter.with(Navigator.class)).toArray())
                        .mapToObj(navigator::status))
                .contains(Navigator.Status.FOLLOWING, Navigator.Status.SEARCHING);
        assertThat(simulation.service(Navigation.class).flows().distance(0, 1, 1))
                .isFinite();
    }

    private static ByteBuffer navigationOf(Simulation simulation) {
        Navigation navigation = simulation.service(Navigation.class);
        ByteBuffer bytes = ByteBuffer.allocate(((Snapshotted) navigation).snapshotBytes());
        ((Snapshotted) navigation).save(bytes);
        return bytes.flip();
    }

    private static SimulationBuilder game() {
        return Fields.builder().systems(Gate.class);
    }

    private static Simulation start(SimulationBuilder game) {
        Simulation simulation = game.build();
        Navigation navigation = simulation.service(Navigation.class);
        navigation.cover(0, 0, 64, 64, 1).block(30, 5, 31, 60);
        navigation.flows().leadTo(0, 60, 30);
        navigation.setBudget(400);
        Random random = new Random(5);
        long leader = spawn(simulation, Jostler.class, 40, 40, Roam.DEFAULTS);
        for (int i = 0; i < COUNT; i++) {
            float x = i < 300 ? 50 : random.nextFloat(64);
            float z = i < 300 ? 50 : random.nextFloat(64);
            Vector3 near = new Vector3(x + 0.5f, 0, z);
            Record errand = switch (i % 4) {
                case 0 -> Seek.entity(leader);
                case 1 -> Flow.DEFAULTS;
                case 2 -> Route.through(near, new Vector3(x, 0, z + 2)).withRepeat(Route.Repeat.LOOP);
                default -> Roam.within(1).withPauses(0, 0.1f);
            };
            long agent = spawn(simulation, Jostler.class, x, z, errand, new Separation(i % 50 == 0 ? 3 : 0.7f, 1));
            if (i % 20 == 0) {
                simulation.add(agent, Navigator.DEFAULTS);
            }
        }
        return simulation;
    }

    private static long allocatedBytes(Simulation simulation) {
        long[] threads = Stream.concat(simulation.systems().workers().stream(), Stream.of(Thread.currentThread()))
                .mapToLong(Thread::threadId)
                .toArray();
        return LongStream.of(((ThreadMXBean) ManagementFactory.getThreadMXBean()).getThreadAllocatedBytes(threads))
                .sum();
    }
}
