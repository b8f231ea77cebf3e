package dev.colonnade.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.EachChunk;
import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Reads;
import dev.colonnade.ecs.Rows;
import dev.colonnade.fixture.Fixtures;
import dev.colonnade.fixture.Health;
import dev.colonnade.fixture.HealthColumns;
import dev.colonnade.fixture.Mover;
import dev.colonnade.fixture.PositionColumns;
import dev.colonnade.fixture.ScoreRef;
import dev.colonnade.fixture.Soldier;
import dev.colonnade.fixture.Velocity;
import dev.colonnade.fixture.VelocityColumnsView;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Two pieces of work wait for each other, so a step ends only if they really run at once. */
class SideBySideTest {
    /** Opens when both parties have arrived. */
    static final class Meeting {
        private final CountDownLatch first = new CountDownLatch(1);
        private final CountDownLatch second = new CountDownLatch(1);

        void firstArrives() {
            first.countDown();
            await(second);
        }

        void secondArrives() {
            second.countDown();
            await(first);
        }

        private static void await(CountDownLatch other) {
            try {
                assertThat(other.await(20, TimeUnit.SECONDS))
                        .as("the other party came")
                        .isTrue();
            } catch (InterruptedException e) {
                throw new IllegalStateException(e);
            }
        }
    }

    static final class Disjoint {
        @EachChunk
        static void first(PositionColumns position, VelocityColumnsView velocity, @Reads Meeting meeting) {
            meeting.firstArrives();
            position.add(velocity);
        }

        @EachChunk
        static void second(HealthColumns health, VelocityColumnsView velocity, @Reads Meeting meeting) {
            meeting.secondArrives();
            health.points().fill(velocity.x().rows());
        }
    }

    static final class OnceBesideParallel {
        @EachStep
        static void first(ScoreRef score, @Reads Meeting meeting) {
            meeting.firstArrives();
            score.count(1);
        }

        @EachChunk
        static void second(HealthColumns health, @Reads Meeting meeting) {
            meeting.secondArrives();
            health.points().fill(1024);
        }
    }

    static final class OneSystem {
        @EachChunk
        static void both(HealthColumns health, Rows rows, Entities entities, @Reads Meeting meeting) {
            if (entities.serial(rows.entity(0)) == 1) {
                meeting.firstArrives();
            } else {
                meeting.secondArrives();
            }
            health.points().fill(rows.count());
        }
    }

    @ParameterizedTest
    @ValueSource(classes = {Disjoint.class, OnceBesideParallel.class, OneSystem.class})
    void workThatCannotObserveOtherWorkRunsBesideIt(Class<?> systems) {
        try (Simulation simulation = Fixtures.builder(systems)
                .service(Meeting.class, new Meeting())
                .threads(8)
                .build()) {
            long[] entities = new long[4096];
            simulation.spawnMany(Mover.class, entities, new Health(0));
            // These earn the step more threads than the first system has chunks to hold them in.
            simulation.spawnMany(Soldier.class, 4096, new Velocity(0, 0, 0));

            simulation.step();

            assertThat(simulation.get(entities[0], Health.class).points()).isEqualTo(1024);
        }
    }

    @Test
    void aSmallWorldStartsNoWorker() {
        try (Simulation simulation = Fixtures.builder(Battle.class).threads(8).build()) {
            simulation.spawnMany(Mover.class, 1000);
            simulation.step();

            assertThat(simulation.systems().workers()).isEmpty();
        }
    }

    @Test
    void closingEndsTheWorkers() {
        List<Thread> workers;
        try (Simulation simulation = Battle.start(3, true)) {
            simulation.step();
            workers = simulation.systems().workers();
        }

        assertThat(workers).hasSize(2).noneMatch(Thread::isAlive);
    }
}
