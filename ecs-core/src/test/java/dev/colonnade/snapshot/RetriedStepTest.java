package dev.colonnade.snapshot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.Step;
import dev.colonnade.ecs.SystemException;
import dev.colonnade.ecs.Writes;
import dev.colonnade.ecs.event.Event;
import dev.colonnade.simulation.History;
import dev.colonnade.simulation.Simulation;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;

class RetriedStepTest {
    @Event("bell:rang")
    record Rang(long tick) {}

    interface Belfry {
        @EachStep
        static void ring(RangEmitter rang, Step step) {
            rang.emit(step.tick());
        }

        @EachStep
        static void crack(@Writes AtomicBoolean cracked) {
            if (cracked.getAndSet(false)) {
                throw new IllegalStateException("cracked");
            }
        }
    }

    @Test
    void subscribersHearAStepThatOnlyAReplayCompletedOnce() {
        AtomicBoolean cracked = new AtomicBoolean();
        try (Simulation simulation = Simulation.builder("test")
                .systems(Belfry.class)
                .service(AtomicBoolean.class, cracked)
                .build()) {
            List<Long> heard = new ArrayList<>();
            simulation.bus().on(RangView.class, rang -> heard.add(rang.tick()));
            History history = simulation.keepHistory(4);
            simulation.step();
            cracked.set(true);
            assertThatThrownBy(simulation::step).isInstanceOf(SystemException.class);

            history.rollBack(2);
            history.rollBack(2);
            simulation.step();

            assertThat(heard).containsExactly(0L, 1L, 2L);
        }
    }
}
