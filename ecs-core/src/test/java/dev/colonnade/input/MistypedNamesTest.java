package dev.colonnade.input;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.behavior.Behavior;
import dev.colonnade.ecs.behavior.OnEvent;
import dev.colonnade.ecs.event.EventView;
import dev.colonnade.simulation.Simulation;
import java.util.ArrayList;
import java.util.List;
import java.util.logging.Logger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class MistypedNamesTest {
    @Behavior
    static final class Careless {
        @OnEvent("acton:*")
        void mistyped(EventView event) {}

        @OnEvent("action:*")
        void right(EventView event) {}

        @OnEvent("weather:*")
        void unrelated(EventView event) {}
    }

    @EntityClass(behaviors = Careless.class)
    interface Typist {}

    private final List<Logger> loggers =
            List.of(Logger.getLogger(InputRouter.class.getName()), Logger.getLogger(OnEvent.class.getName()));
    private final List<String> warnings = new ArrayList<>();

    @BeforeEach
    void listen() {
        loggers.forEach(logger -> logger.setFilter(entry -> !warnings.add(entry.getMessage())));
    }

    @AfterEach
    void stopListening() {
        loggers.forEach(logger -> logger.setFilter(null));
    }

    @Test
    void aPolledNameThatIsASlipForAnActionWarnsOnceAndReadsAsAtRest() {
        try (Rig rig = new Rig(Binding.trigger("jump", Key.SPACE))) {
            rig.press(Key.SPACE);

            assertThat(List.of(rig.poll("jmup"), rig.poll("jmup"), Rig.stateOf(rig.actions, "Jump")))
                    .containsOnly("0.0");
        }
        assertThat(warnings)
                .containsExactly(
                        "The action 'jmup' is polled, but is neither bound nor declared. Did you mean 'jump'?",
                        "The action 'Jump' is polled, but is neither bound nor declared. Did you mean 'jump'?");
    }

    @Test
    void anActionThatIsOnlyUnboundOrUnusedIsNoMistake() {
        try (Rig rig = new Rig(Binding.trigger("slot1", Key.DIGIT_1), Binding.trigger("left", Key.A))) {
            rig.input.declare(Action.digital("lift"));

            assertThat(List.of("slot2", "crouch", "left", "lift"))
                    .map(rig::poll)
                    .containsOnly("0.0");
        }
        assertThat(warnings).isEmpty();
    }

    @Test
    void aPrefixThatMissesAnEventByASlipWarnsOnce() {
        try (Simulation simulation =
                Simulation.builder("test").entityClasses(Typist.class).build()) {
            InputRouter input = new InputRouter(simulation.bus());
            input.bind(Binding.trigger("jump", Key.SPACE), Binding.trigger("run", Key.R));
            input.connect(simulation).close();
        }
        assertThat(warnings)
                .singleElement()
                .asString()
                .endsWith("Careless hears 'acton:*', which has matched no event, and misses 'action:jump'."
                        + " Did you mean 'action:*'?");
    }
}
