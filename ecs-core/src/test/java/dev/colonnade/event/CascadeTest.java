package dev.colonnade.event;

import static dev.colonnade.fixture.Fixtures.assertEachIsUntimely;
import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.behavior.Behavior;
import dev.colonnade.ecs.behavior.OnEvent;
import dev.colonnade.ecs.event.Event;
import dev.colonnade.simulation.EventBus;
import dev.colonnade.simulation.Simulation;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class CascadeTest {
    /** Wide, so that few fill a queue. */
    @Event("test:flood")
    record Flood(Four a, Four b, Four c, Four d) {}

    record Four(long a, long b, long c, long d) {}

    @Behavior
    static final class Doubling {
        @OnEvent
        void repeat(FloodView flood, FloodEmitter floods) {
            Four four = flood.a();
            floods.emit(four, four, four, four);
            floods.emit(four, four, four, four);
        }
    }

    @EntityClass(behaviors = Doubling.class)
    interface Doubler {}

    private final Play play = new Play();

    @AutoClose
    private final Simulation simulation =
            play.builder("test").entityClasses(Doubler.class).build();

    private final long ann = Play.cast(simulation, "ann");
    private final PingEmitter pings = simulation.emitter(PingEmitter.class);

    @Test
    void aLongCascadeThatEndsIsDeliveredInOneStep() {
        play.onPing = (ping, turn) -> {
            if (ping.number() < 1000) {
                turn.pings().emit(ping.number() + 1);
            }
        };
        pings.emit(1);

        simulation.step();

        assertThat(play.heard()).hasSize(1000).endsWith("ann:1000");
    }

    @Test
    void anEndlessCascadeNamesItsTypeAndTheGameGoesOn() {
        play.onPing = (_, turn) -> turn.pings().emitTo(ann, 1);
        pings.emit(1);

        assertEachIsUntimely("1000 times in a row, the last being 'test:ping'", simulation::step);

        simulation.step();
        assertThat(play.heard()).hasSize(1000);
        assertThat(simulation.tick()).isOne();
    }

    @Test
    void aDoublingCascadeNamesItsTypeAndTheGameGoesOnThoughSubscribersGetCopies() {
        simulation.spawn(Doubler.class);
        simulation.bus().on(FloodView.class, _ -> {});
        Four four = new Four(1, 2, 3, 4);
        simulation.emitter(FloodEmitter.class).emit(four, four, four, four);

        assertEachIsUntimely("128 MiB of events at once, the last being 'test:flood'", simulation::step);

        pings.emit(2);
        simulation.step();
        assertThat(play.heard()).containsExactly("ann:2");
    }

    @Test
    void aBusThatIsNeverDrainedFillsUpAndSaysSo() {
        FloodEmitter floods = new EventBus().emitter(FloodEmitter.class);
        Four four = new Four(1, 2, 3, 4);

        assertEachIsUntimely(
                "No more 'test:flood' events fit in the queue's 256 MiB",
                () -> IntStream.range(0, 2_000_000).forEach(_ -> floods.emit(four, four, four, four)));
    }
}
