package dev.colonnade.processor;

import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.colonnade.ecs.event.Emitter;
import dev.colonnade.ecs.internal.type.Revision;
import dev.colonnade.ecs.internal.type.Role;
import dev.colonnade.fixture.FalsePing;
import dev.colonnade.simulation.EventBus;
import dev.colonnade.simulation.Simulation;
import org.junit.jupiter.api.Test;

/** Classes as another release of the processor left them. */
class RevisionTest {
    private static final String REMEDY =
            " was generated for another release of Colonnade. Compile its game or library again with this one.";

    static final class Motion {}

    @Revision(Revision.CURRENT + 1)
    @Role(of = FalsePing.class, as = "EMITTER")
    static final class PingEmitter implements Emitter {}

    @Test
    void systemsOfAnotherRevisionAreRefusedBeforeTheirCodeRuns() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Simulation.builder("game").systems(Motion.class))
                .withMessage(RevisionTest_MotionLoops.class.getName() + REMEDY);
    }

    @Test
    void anEmitterOfAnotherRevisionIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new EventBus().emitter(PingEmitter.class))
                .withMessage(PingEmitter.class.getName() + REMEDY);
    }
}
