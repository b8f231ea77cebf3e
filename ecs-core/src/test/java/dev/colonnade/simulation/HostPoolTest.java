package dev.colonnade.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.EachChunk;
import dev.colonnade.ecs.Reads;
import dev.colonnade.ecs.Rows;
import dev.colonnade.fixture.Fixtures;
import dev.colonnade.fixture.Mover;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class HostPoolTest {
    /** Ends only once two threads have been in it. */
    interface Meeting {
        @EachChunk
        static void meet(Rows rows, @Reads Room room) {
            room.awaitCompany();
        }
    }

    static final class Room {
        final Set<Thread> threads = ConcurrentHashMap.newKeySet();

        void awaitCompany() {
            threads.add(Thread.currentThread());
            while (threads.size() < 2) {
                Thread.onSpinWait();
            }
        }
    }

    private static List<Long> expected;

    @BeforeAll
    static void playAlone() {
        try (Simulation simulation = Battle.start(1, true)) {
            expected = Battle.play(simulation);
        }
    }

    @Test
    void theHostsThreadsShareTheWork() {
        Room room = new Room();
        try (ExecutorService pool = Executors.newFixedThreadPool(
                        1, Thread.ofPlatform().name("host").factory());
                Simulation simulation = Fixtures.builder(Meeting.class)
                        .service(Room.class, room)
                        .threads(2)
                        .workerPool(pool)
                        .copy()
                        .build()) {
            simulation.spawnMany(Mover.class, Fixtures.CROWD);
            simulation.step();
        }
        assertThat(room.threads).extracting(Thread::getName).contains("host");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 8})
    void simulationsRunAtOnceOnThePoolThatTheyBorrowFrom(int poolThreads) throws Exception {
        try (ExecutorService pool = Executors.newFixedThreadPool(poolThreads)) {
            List<Future<List<Long>>> games = Stream.generate(() -> pool.submit(() -> playOn(pool)))
                    .limit(3)
                    .toList();
            for (Future<List<Long>> game : games) {
                assertThat(game.get()).isEqualTo(expected);
            }
        }
    }

    @Test
    void aPoolThatNeverGetsRoundToItHoldsOneTaskForEachHelperAndThoseAreHarmlessLater() {
        List<Runnable> waiting = new ArrayList<>();

        assertThat(playOn(waiting::add)).isEqualTo(expected);

        assertThat(waiting).hasSize(3).allSatisfy(Runnable::run);
    }

    @Test
    void aPoolMayRefuseTasksOrRunThemOnTheCaller() {
        assertThat(playOn(Runnable::run)).isEqualTo(expected);
        assertThat(playOn(_ -> {
                    throw new RejectedExecutionException();
                }))
                .isEqualTo(expected);
    }

    private static List<Long> playOn(Executor pool) {
        try (Simulation simulation =
                Fixtures.builder(Battle.class).threads(4).workerPool(pool).build()) {
            simulation.spawnMany(Mover.class, Fixtures.CROWD);
            List<Long> hashes = Battle.play(simulation);
            assertThat(simulation.systems().workers()).isEmpty();
            return hashes;
        }
    }
}
