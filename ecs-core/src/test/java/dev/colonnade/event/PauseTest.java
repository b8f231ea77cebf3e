package dev.colonnade.event;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.State;
import dev.colonnade.ecs.behavior.Behavior;
import dev.colonnade.ecs.behavior.OnEvent;
import dev.colonnade.ecs.event.Event;
import dev.colonnade.simulation.Simulation;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class PauseTest {
    @Event("action:jump")
    record Jump() {}

    @Event("shop:bought")
    record Bought(int price) {}

    @State
    record Doings(int jumps, int spent) {}

    @Behavior
    static final class Shopping {
        @OnEvent
        void jump(JumpView jump, DoingsRef doings) {
            doings.jumps(doings.jumps() + 1);
        }

        @OnEvent
        void pay(BoughtView bought, DoingsRef doings) {
            doings.spent(doings.spent() + bought.price());
        }
    }

    @EntityClass(behaviors = Shopping.class)
    interface Shopper {}

    @Test
    void aPausedGameDropsActionsForItsEntitiesAndKeepsOtherEventsForThem() {
        try (Simulation simulation =
                Simulation.builder("test").entityClasses(Shopper.class).build()) {
            long shopper = simulation.spawn(Shopper.class);
            JumpEmitter jump = simulation.bus().emitter(JumpEmitter.class);
            List<String> heard = new ArrayList<>();
            simulation.bus().on("action:*", event -> heard.add(event.eventType()));
            simulation.setPaused(true);
            simulation.bus().emitter(BoughtEmitter.class).emit(5);
            long bytes = simulation.snapshot().sizeBytes();

            for (int frame = 0; frame < 100; frame++) {
                jump.emit();
                assertThat(simulation.advance(1)).isZero();
            }

            assertThat(heard).hasSize(100);
            assertThat(simulation.snapshot().sizeBytes()).isEqualTo(bytes);
            simulation.setPaused(false);
            jump.emit();
            assertThat(simulation.advance(simulation.stepSeconds())).isOne();
            assertThat(simulation.get(shopper, Doings.class)).isEqualTo(new Doings(1, 5));
        }
    }
}
