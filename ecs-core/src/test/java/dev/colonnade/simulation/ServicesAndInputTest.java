package dev.colonnade.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.Schedule;
import dev.colonnade.ecs.Writes;
import dev.colonnade.fixture.Fixtures;
import dev.colonnade.simulation.internal.EngineAccess;
import dev.colonnade.simulation.internal.StepInput;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ServicesAndInputTest {
    static class Follower implements SimulationService {
        final List<String> log;
        final String name;

        Follower(String name, List<String> log) {
            this.name = name;
            this.log = log;
        }

        @Override
        public void open(Simulation simulation, boolean usedInSteps) {
            log.add(name + (usedInSteps ? " used" : " unused"));
        }

        @Override
        public void beforeStep() {
            log.add(name + " before");
        }

        @Override
        public void settle() {
            log.add(name + " settle");
        }

        @Override
        public void close() {
            log.add(name + " close");
        }
    }

    static final class Failing extends Follower {
        Failing(List<String> log) {
            super("failing", log);
        }

        @Override
        public void close() {
            super.close();
            throw new IllegalStateException("stuck");
        }
    }

    interface Logging {
        @EachStep
        static void step(@Writes Follower follower) {
            follower.log.add("system");
        }

        @EachStep
        @Schedule(onDemand = true)
        static void asked(@Writes Follower follower) {
            follower.log.add("asked");
        }
    }

    private final List<String> log = new ArrayList<>();
    private final SimulationBuilder game =
            Fixtures.builder(Logging.class).ownService(Follower.class, () -> new Follower("a", log));

    @Test
    void servicesFollowStepsAndRestoresInOrderAndAllCloseInReverse() {
        Simulation simulation =
                game.ownService(Failing.class, () -> new Failing(log)).build();
        assertThat(drain()).containsExactly("a used", "failing unused");

        simulation.step();
        assertThat(drain()).containsExactly("a before", "failing before", "system", "a settle", "failing settle");

        simulation.restore(simulation.snapshot());
        assertThat(drain()).containsExactly("a settle", "failing settle");

        assertThatIllegalStateException().isThrownBy(simulation::close).withMessage("stuck");
        assertThat(drain()).containsExactly("failing close", "a close");
        assertThatIllegalStateException().isThrownBy(simulation::entityCount);
    }

    @Test
    void aServiceThatFollowsOneSimulationCannotBeShared() {
        Fixtures.assertRefused(() -> game.service(Follower.class, new Follower("b", log)), "ownService");
    }

    @Test
    void anOnDemandSystemRunsOnlyWhenAsked() {
        try (Simulation simulation = game.build()) {
            simulation.step();
            assertThat(drain()).contains("system").doesNotContain("asked");

            simulation.systems().run("Logging.asked");
            assertThat(drain()).containsExactly("asked");
        }
    }

    @Test
    void stepsThatWaitForInputStayDueAndReplaysAskForNone() {
        long[] arrivedBelow = {1};
        List<Long> delivered = new ArrayList<>();
        try (Simulation simulation = Fixtures.builder().stepSeconds(1).build()) {
            History history = simulation.keepHistory(3);
            simulation.service(EngineAccess.class).setInput(new StepInput() {
                @Override
                public boolean isReady(long tick) {
                    return tick < arrivedBelow[0];
                }

                @Override
                public void deliver(long tick) {
                    delivered.add(tick);
                }
            });

            assertThat(simulation.advance(3)).isOne();
            Fixtures.assertEachIsUntimely("input for tick 1 has not arrived", simulation::step);
            arrivedBelow[0] = 10;
            assertThat(simulation.advance(0)).isEqualTo(2);
            history.rollBack(3);

            assertThat(delivered).containsExactly(0L, 1L, 2L);
        }
    }

    private List<String> drain() {
        List<String> copy = List.copyOf(log);
        log.clear();
        return copy;
    }
}
