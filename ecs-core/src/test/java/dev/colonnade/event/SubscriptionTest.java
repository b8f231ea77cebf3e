package dev.colonnade.event;

import static dev.colonnade.fixture.Fixtures.assertEachIsUntimely;
import static dev.colonnade.fixture.Fixtures.assertRefused;
import static dev.colonnade.fixture.Fixtures.onAnotherThread;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.colonnade.ecs.event.Emitter;
import dev.colonnade.ecs.event.EventView;
import dev.colonnade.ecs.event.Subscription;
import dev.colonnade.fixture.FalsePingEmitter;
import dev.colonnade.simulation.EventBus;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SubscriptionTest {

    private final EventBus bus = new EventBus();
    private final PingEmitter pings = bus.emitter(PingEmitter.class);
    private final RumorEmitter rumors = bus.emitter(RumorEmitter.class);
    private final List<Object> heard = new ArrayList<>();

    @Test
    void eventsWaitForADrainAndThoseThatHandlersEmitGoToTheBack() {
        bus.on(PingView.class, ping -> rumors.emit(10 * ping.number()));
        bus.on("*", event -> heard.add(event.payload().get("number").asLong()));
        pings.emit(1);
        rumors.emit(2);
        pings.emit(3);
        assertThat(heard).isEmpty();

        bus.drain();
        bus.drain();

        assertThat(heard).containsExactly(1L, 2L, 3L, 10L, 30L);
    }

    @ParameterizedTest
    @CsvSource({"test:ping, 1", "test:*, 1", "news:*, 2", "*, 3", "test, 0", "tes:*, 0", "test:ping:*, 0"})
    void aPatternMatchesATypeAPrefixOrAll(String pattern, int count) {
        bus.on(pattern, event -> heard.add(event.eventType()));
        pings.emit(1);
        rumors.emit(2);
        rumors.emit(3);

        bus.drain();

        assertThat(heard).hasSize(count);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " ", "test*", "*:ping", "test:.*", "**", "test:*:*"})
    void aMalformedPatternIsRefused(String pattern) {
        assertRefused(() -> bus.on(pattern, heard::add), "'" + pattern + "'", "such as \"level:*\"");
    }

    @Test
    void aTeardownTakesEffectAtOnceEvenForTheEventUnderWay() {
        List<Subscription> subscriptions = new ArrayList<>();
        bus.on(PingView.class, ping -> {
            if (ping.number() > 1) {
                subscriptions.forEach(Subscription::close);
            }
        });
        subscriptions.add(bus.on(PingView.class, ping -> heard.add(ping.number())));
        IntStream.of(1, 2, 3).forEach(pings::emit);

        bus.drain();

        assertThat(heard).containsExactly(1);
    }

    @Test
    void aDrainFromInsideAHandlerKeepsTheOrder() {
        bus.on(PingView.class, ping -> {
            bus.drain();
            heard.add(ping.number());
        });
        IntStream.of(1, 2, 3).forEach(pings::emit);

        bus.drain();

        assertThat(heard).containsExactly(1, 2, 3);
    }

    @Test
    void aThrowingHandlerPropagatesOnceAllHaveHeardAndLeavesTheRestQueued() {
        bus.on(PingView.class, ping -> heard.add(6 / ping.number()));
        bus.on(PingView.class, ping -> heard.add("also " + ping.number()));
        IntStream.of(1, 0, 3).forEach(pings::emit);

        assertThatExceptionOfType(ArithmeticException.class).isThrownBy(bus::drain);
        assertThat(heard).containsExactly(6, "also 1", "also 0");

        bus.drain();
        assertThat(heard).containsExactly(6, "also 1", "also 0", 2, "also 3");
    }

    @Test
    void anEndlessCascadeEndsInAnErrorThatNamesTheTypeAndIsDropped() {
        bus.on(PingView.class, ping -> pings.emit(ping.number()));
        bus.on(RumorView.class, rumor -> heard.add(rumor.number()));
        pings.emit(1);

        assertEachIsUntimely("1000 times in a row, the last being 'test:ping'", bus::drain);

        rumors.emit(2);
        bus.drain();
        assertThat(heard).containsExactly(2);
    }

    @Test
    void aViewThatIsKeptPastItsCallThrowsButItsCopyLasts() {
        List<PingView> kept = new ArrayList<>();
        bus.on(PingView.class, kept::add);
        bus.on(PingView.class, ping -> heard.add(ping.get()));
        pings.emit(7);

        bus.drain();

        assertEachIsUntimely("Copy it with get()", kept.getFirst()::number, kept.getFirst()::senderId);
        assertThat(heard).containsExactly(new Play.Ping(7));
    }

    @Test
    void twoEventsOfOneNameAndTypesThatAreNotGeneratedAreRefused() {
        assertRefused(() -> bus.emitter(FalsePingEmitter.class), "'test:ping'", "FalsePing", "Rename one");
        assertRefused(() -> bus.emitter(Emitter.class), "is not a generated Emitter");
        assertRefused(() -> bus.on(EventView.class, heard::add), "is not a generated View of an event");
    }

    @Test
    void onlyItsOwnerUsesABusUntilItIsHandedOver() throws InterruptedException, ExecutionException {
        Subscription subscription = bus.on(PingView.class, ping -> heard.add(ping.number()));
        onAnotherThread(() -> assertEachIsUntimely(
                "not 'stranger'. Other threads emit through a remoteEmitter",
                () -> pings.emit(1),
                () -> bus.on("*", heard::add),
                subscription::close,
                bus::drain));
        pings.emit(2);

        Thread heir = new Thread(bus::drain);
        bus.handOver(heir);
        heir.start();
        heir.join();

        assertThat(heard).containsExactly(2);
        assertEachIsUntimely("belongs to thread", bus::drain);
    }
}
