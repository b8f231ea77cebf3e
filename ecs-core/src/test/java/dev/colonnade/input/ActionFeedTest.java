package dev.colonnade.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.colonnade.input.Runners.Body;
import dev.colonnade.input.Runners.Runner;
import dev.colonnade.simulation.History;
import dev.colonnade.simulation.Simulation;
import org.junit.jupiter.api.Test;

class ActionFeedTest {
    private final ActionFeed run = new ActionFeed(Action.analog("run"));
    private final ActionFeed turn = new ActionFeed(Action.analog("turn"));
    private final ActionFeed leap = new ActionFeed(Action.digital("leap"));

    @Test
    void whatIsGivenReachesThatPlayerForOneStepAndIsRolledBack() {
        try (Simulation simulation = Runners.builder().build()) {
            long fed = simulation.spawn(Runner.class, new Body(255, 0, 0));
            long other = simulation.spawn(Runner.class, new Body(0, 0, 0));
            History history = simulation.keepHistory(4);

            run.level(simulation, 255, 0.5f);
            turn.delta(simulation, 255, 2);
            leap.button(simulation, 255, false, true, true);
            simulation.step();
            simulation.step();

            assertThat(simulation.get(fed, Body.class)).isEqualTo(new Body(255, 100.5f, 2));
            assertThat(simulation.get(other, Body.class)).isEqualTo(new Body(0, 0, 0));
            assertThat(simulation.get(other, Runners.Diary.class).order())
                    .as("two edges")
                    .isEqualTo(256 * 31 + 256);
            long hash = simulation.stateHash();
            history.rollBack(2, _ -> {});
            assertThat(simulation.stateHash()).isEqualTo(hash);
        }
    }

    @Test
    void wrongValuesAreRefused() {
        try (Simulation simulation = Runners.builder().build()) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> run.level(simulation, 0, Float.NaN))
                    .withMessageContaining("'run' cannot be NaN");
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> run.level(simulation, 256, 1))
                    .withMessageContaining("0 to 255");
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> leap.level(simulation, 0, 1))
                    .withMessageContaining("is digital");
        }
    }
}
