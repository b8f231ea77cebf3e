package dev.colonnade.event;

import static dev.colonnade.fixture.Fixtures.assertEachIsUntimely;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.simulation.EventBus;
import dev.colonnade.simulation.Simulation;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SharedBusTest {
    private final EventBus bus = new EventBus();
    private final Play play = new Play();

    @AutoClose
    private final Simulation east = play.builder("east").bus(bus).build();

    @AutoClose
    private final Simulation west = play.builder("west").bus(bus).build();

    private final long ann = Play.cast(east, "ann");
    private final long bob = Play.cast(west, "bob");
    private final PingEmitter pings = bus.emitter(PingEmitter.class);
    private final List<String> outside = new ArrayList<>();

    @BeforeEach
    void listen() {
        bus.on(PingView.class, ping -> outside.add(ping.senderId().orElse(null) + ":" + ping.number()));
    }

    @Test
    void untilItIsAttachedASimulationHearsOnlyItselfAndNothingHearsIt() {
        pings.emit(1);
        east.emitter(PingEmitter.class).emit(2);
        play.cue(turn -> turn.pings().emit(3));
        east.step();
        bus.drain();
        assertThat(play.heard()).containsExactly("ann:2", "ann:3");
        assertThat(outside).containsExactly("null:1");

        east.attach();
        east.attach();
        pings.emit(4);
        play.cue(turn -> turn.pings().emit(5));
        east.step();
        assertThat(play.heard()).containsExactly("ann:4", "ann:5");
        assertThat(outside).containsExactly("null:1", "null:4", "ann:5");
    }

    @Test
    void anEmitterDoesNotKeepAClosedSimulationThatItReached() {
        WeakReference<String> closed = reachedAndClosed();

        System.gc();

        assertThat(closed.refersTo(null)).isTrue();
        assertThat(pings.emit(2)).isTrue();
    }

    /** Its name stands for all that lies behind it. */
    private WeakReference<String> reachedAndClosed() {
        try (Simulation brief = new Play().builder("brief".repeat(2)).bus(bus).build()) {
            brief.attach();
            pings.emit(1);
            bus.drain();
            return new WeakReference<>(brief.name());
        }
    }

    @Test
    void aDetachedSimulationKeepsItsInboxAndGetsNothingMore() {
        east.attach();
        pings.emit(1);
        east.detach();
        pings.emit(2);

        east.step();

        assertThat(play.heard()).containsExactly("ann:1");
    }

    @Test
    void aBroadcastReachesAnotherSimulationAtItsNextStepAndDoesNotEcho() {
        east.attach();
        west.attach();
        play.cue(turn -> {
            turn.pings().emit(1);
            turn.pings().emitTo(ann, 2);
        });

        east.step();
        assertThat(play.heard()).containsExactly("ann:1", "ann:2");

        west.step();
        east.step();
        assertThat(play.heard()).containsExactly("bob:1");
        assertThat(outside).containsExactly("ann:1");
    }

    @Test
    void amongSeveralSimulationsAnEventForAnEntityGoesThroughThatOnesEmitter() {
        east.attach();
        west.attach();

        assertEachIsUntimely("Send 'test:ping' through an emitter of that simulation", () -> pings.emitTo(bob, 1));
        west.emitter(PingEmitter.class).emitTo(bob, 2);
        east.step();
        west.step();

        assertThat(play.heard()).containsExactly("bob:2");
    }

    @Test
    void aRebuiltSimulationStartsDetachedAndAttachesOnceTheOldOneHasLeft() {
        east.attach();
        try (Simulation rebuilt = east.buildFromSnapshot(east.snapshot())) {
            pings.emit(1);
            assertEachIsUntimely("Another simulation named 'east' is attached", rebuilt::attach);
            east.close();
            rebuilt.attach();
            pings.emit(2);

            rebuilt.step();
        }

        assertThat(play.heard()).containsExactly("ann:2");
    }

    @Test
    void queuedEventsStillNameTheirSenderAfterItsSimulationIsClosed() {
        east.attach();
        play.cue(turn -> turn.pings().emit(1));
        assertThatThrownBy(() -> east.advance(0.04, east::close)).hasMessageContaining("'east' is closed");

        bus.drain();

        assertThat(outside).containsExactly("ann:1");
    }

    @Test
    void aSimulationWithItsOwnBusCannotAttachOrDetach() {
        try (Simulation alone = play.builder("alone").build()) {
            assertEachIsUntimely("Name one with the builder's bus(...)", alone::attach, alone::detach);
        }
    }
}
