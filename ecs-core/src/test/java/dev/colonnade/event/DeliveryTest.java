package dev.colonnade.event;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.behavior.BehaviorException;
import dev.colonnade.simulation.EventBus;
import dev.colonnade.simulation.Simulation;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DeliveryTest {
    private final Play play = new Play();

    @AutoClose
    private final Simulation simulation = play.builder("test").build();

    private final long ann = Play.cast(simulation, "ann");
    private final long bob = Play.cast(simulation, "bob");
    private final EventBus bus = simulation.bus();
    private final PingEmitter pings = bus.emitter(PingEmitter.class);
    private final List<Object> outside = new ArrayList<>();

    @Test
    void aBroadcastReachesAllInSpawnOrderAndATargetedEventItsAddresseeAlone() {
        bus.on(PingView.class, ping -> outside.add(ping.number()));
        pings.emit(1);
        pings.emitTo(bob, 2);
        pings.emit(3);

        simulation.step();

        assertThat(play.heard()).containsExactly("ann:1", "bob:1", "bob:2", "ann:3", "bob:3");
        assertThat(outside).containsExactly(1, 3);
    }

    @Test
    void subscribersHearInputThatFrameAndEntitiesBeforeTheNextUpdate() {
        bus.on(PingView.class, ping -> outside.add(ping.number()));
        pings.emitTo(ann, 1);
        pings.emit(2);

        simulation.advance(0);
        assertThat(outside).containsExactly(2);
        assertThat(play.heard()).isEmpty();

        play.cue(_ -> outside.addAll(play.heard()));
        simulation.step();
        assertThat(outside).containsExactly(2, "ann:1", "ann:2", "bob:2");
    }

    @Test
    void whatBehaviorsEmitIsDeliveredFirstInFirstOutWithinTheStep() {
        play.cue(turn -> IntStream.of(1, 2).forEach(number -> turn.pings().emitTo(bob, number)));
        play.onPing = (ping, turn) -> {
            if (turn.self().entity() == bob) {
                turn.pings().emitTo(ping.senderEntity(), 10 * ping.number());
            }
        };

        simulation.step();

        assertThat(play.heard()).containsExactly("bob:1", "bob:2", "ann:10", "ann:20");
    }

    @Test
    void aTraceHearsTargetedEventsWithTheirTicksAndTheIdsOfTheDeadToo() {
        bus.trace(
                "*",
                event -> outside.add(event.eventTick() + " " + event.senderId().orElse(null) + ">"
                        + event.targetId().orElse(null)));
        pings.emit(1);
        simulation.step();
        play.cue(turn -> {
            turn.pings().emitTo(bob, 2);
            turn.pings().emitTo(ann, 3);
            turn.self().despawn();
        });
        play.onPing = (_, turn) -> turn.self().despawn();

        simulation.step();

        assertThat(outside).containsExactly("0 null>null", "1 ann>bob", "1 ann>null");
        assertThat(play.heard()).containsExactly("ann:1", "bob:1", "bob:2");
    }

    @Test
    void aHookSeesWhoSentAnEventToWhomAlsoWhenTheSenderIsDead() {
        play.cue(turn -> {
            turn.self().despawn();
            turn.pings().emitTo(bob, 1);
        });
        play.onPing = (ping, _) -> outside.addAll(List.of(
                ping.senderEntity(),
                ping.senderId().orElse(null),
                ping.targetEntity(),
                ping.targetId().orElse(null)));

        simulation.step();

        assertThat(outside).containsExactly(ann, "ann", bob, "bob");
    }

    @Test
    void anEventForADeadEntityMissesTheOneInItsSlot() {
        pings.emitTo(bob, 1);
        simulation.despawn(bob);
        pings.emitTo(Play.cast(simulation, "cy"), 2);
        pings.emitTo(Entities.NONE, 3);

        simulation.step();

        assertThat(play.heard()).containsExactly("cy:2");
    }

    @Test
    void aThrowingHookPropagatesAndTheNextStepGoesOnWithTheRest() {
        play.onPing = (ping, _) -> outside.add(6 / ping.number());
        IntStream.of(0, 2).forEach(pings::emit);

        assertThatExceptionOfType(BehaviorException.class)
                .isThrownBy(simulation::step)
                .withMessageContaining("Acting of ann failed at tick 0")
                .withCauseInstanceOf(ArithmeticException.class);
        assertThat(play.heard()).containsExactly("ann:0", "bob:0");

        pings.emitTo(ann, 3);
        simulation.step();
        assertThat(play.heard()).containsExactly("ann:2", "bob:2", "ann:3");
        assertThat(simulation.tick()).isOne();
    }

    @Test
    void theBusCannotBeUsedFromInsideAStep() {
        play.onPing = (_, _) -> pings.emit(2);
        pings.emit(1);

        assertThatExceptionOfType(BehaviorException.class)
                .isThrownBy(simulation::step)
                .withMessageContaining("take the event's Emitter as a parameter");
    }

    @ParameterizedTest
    @ValueSource(ints = {20, 60, 144, 1000})
    void numberedEventsBetweenFramesAndStepsArriveOnceAndInOrder(int framesPerSecond) {
        play.onPing = (ping, turn) -> turn.rumors().emit(ping.number());
        bus.on(RumorView.class, rumor -> outside.add(rumor.number()));

        for (int frame = 0; frame < 300; frame++) {
            pings.emitTo(ann, frame);
            simulation.advance(1.0 / framesPerSecond);
        }
        simulation.step();

        assertThat(outside).isEqualTo(IntStream.range(0, 300).boxed().toList());
    }

    @Test
    void aPausedGameKeepsNoneOfTheEventsThatOnlySubscribersHear() {
        RumorEmitter rumors = bus.emitter(RumorEmitter.class);
        bus.on(RumorView.class, rumor -> outside.add(rumor.number()));
        long before = simulation.snapshot().sizeBytes();

        for (int frame = 0; frame < 1000; frame++) {
            rumors.emit(frame);
            simulation.advance(0);
        }

        assertThat(outside).hasSize(1000);
        assertThat(simulation.snapshot().sizeBytes()).isEqualTo(before);
    }
}
