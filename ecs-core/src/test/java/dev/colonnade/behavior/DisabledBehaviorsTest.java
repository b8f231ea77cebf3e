package dev.colonnade.behavior;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.simulation.Simulation;
import java.util.List;
import org.junit.jupiter.api.Test;

class DisabledBehaviorsTest {
    private final Play play = new Play();

    @Test
    void aBehaviorThatIsOffRunsOnlyItsReadyHook() {
        try (Simulation simulation = play.build()) {
            simulation.enableBehaviors(behavior -> behavior != Play.Echo.class);

            List<String> hooks = play.during(() -> {
                long duo = simulation.spawn(Play.Duo.class);
                simulation.emitter(BellEmitter.class).emit();
                simulation.step();
                simulation.despawn(duo);
            });

            assertThat(hooks)
                    .containsExactly("test-1 ready", "echo ready", "test-1 create", "test-1 update", "test-1 destroy");
        }
    }
}
