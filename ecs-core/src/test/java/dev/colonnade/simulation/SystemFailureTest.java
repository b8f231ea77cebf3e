package dev.colonnade.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.colonnade.ecs.EachEntity;
import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.Step;
import dev.colonnade.ecs.SystemException;
import dev.colonnade.fixture.Fixtures;
import dev.colonnade.fixture.Health;
import dev.colonnade.fixture.HealthRef;
import dev.colonnade.fixture.HealthView;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SystemFailureTest {
    static final class Faulty {
        @EachEntity
        static void check(HealthView health, Step step) {
            if (step.tick() == 1 && health.points() >= 7000) {
                throw new AssertionError("too healthy: " + health.points());
            }
        }

        @EachStep
        static void beside(Step step) {
            if (step.tick() == 1) {
                throw new IllegalStateException("comes later in the serial order, but may be thrown sooner");
            }
        }

        @EachEntity
        static void afterwards(HealthRef health, Step step) {
            health.points(health.points() + (int) step.tick());
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 8})
    void theFirstFailureInSerialOrderReachesTheCallerAndEndsStepping(int threads) {
        try (Simulation simulation =
                Fixtures.builder(Faulty.class).threads(threads).build()) {
            long[] soldiers = Fixtures.soldiers(simulation, Fixtures.CROWD);
            simulation.step();

            SystemException failure = catchThrowableOfType(SystemException.class, simulation::step);

            assertThat(failure)
                    .hasMessage("System Faulty.check failed at tick 1: java.lang.AssertionError: too healthy: 7000")
                    .hasCauseInstanceOf(AssertionError.class);
            assertThat(failure.systemName()).isEqualTo("Faulty.check");
            assertThat(simulation.systems().workers())
                    .hasSize(threads - 1)
                    .allMatch(Thread::isAlive)
                    .allSatisfy(worker -> assertThat(worker.getStackTrace())
                            .noneMatch(frame -> frame.getClassName().endsWith(".Stage")));
            Fixtures.assertEachIsUntimely(
                    "cannot go on: Faulty.check failed",
                    simulation::step,
                    () -> simulation.advance(1),
                    () -> simulation.systems().run("Faulty.afterwards"));
            assertThat(simulation.tick()).isOne();
            assertThat(simulation.get(soldiers[5], Health.class)).isEqualTo(new Health(5));
        }
    }
}
