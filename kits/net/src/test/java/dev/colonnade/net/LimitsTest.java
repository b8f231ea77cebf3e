package dev.colonnade.net;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.net.Meadow.Purse;
import dev.colonnade.net.Meadow.Say;
import dev.colonnade.net.Meadow.Walk;
import dev.colonnade.net.Outcome.Verdict;
import dev.colonnade.net.client.NetClient;
import dev.colonnade.net.internal.Goodbye;
import dev.colonnade.net.internal.Wire;
import dev.colonnade.net.server.Authenticator;
import dev.colonnade.net.server.ServerLimits;
import dev.colonnade.simulation.Simulation;
import io.netty.buffer.Unpooled;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LimitsTest {
    private static final ServerLimits DEFAULTS = ServerLimits.DEFAULTS;

    @Test
    void aMessageThatIsTooLargeIsRefusedByItsLengthAlone() throws IOException {
        try (Party party = new Party();
                Forger eve = Forger.join(party, "eve")) {
            NetClient ada = party.join("ada");
            eve.peer.write(
                    ByteBuffer.allocate(4).putInt(DEFAULTS.messageBytes() + 1).array());

            assertThat(eve.ending()).isEqualTo("a message is over the limit on its size");
            party.assertPlays(ada);
        }
    }

    @Test
    void aRealClientSpreadsLargeIntentsOverStepsAndRefusesOneThatCannotFit() {
        try (Party party = new Party(server -> server.limits(DEFAULTS.withBytes(256, 1 << 20)))) {
            NetClient ada = party.join("ada");
            List<CompletableFuture<Outcome>> asked = IntStream.of(100, 200, 100)
                    .mapToObj(letters -> ada.send(new Say("a".repeat(letters))))
                    .toList();

            assertThat(asked.stream().map(party::outcomeOf).map(Outcome::verdict))
                    .containsExactly(Verdict.ADMITTED, Verdict.REFUSED, Verdict.ADMITTED);
            assertThat(asked.get(1).join().reason()).endsWith("bytes do not fit in a message of 256");
        }
    }

    @Test
    void anIntentWithNoRoomBesideTheSteeringHoldsUpNoOther() {
        try (Party party = new Party(server -> server.limits(DEFAULTS.withBytes(256, 1 << 20)))) {
            NetClient ada = party.join("ada");
            CompletableFuture<Outcome> large = ada.send(new Say("a".repeat(117)));
            CompletableFuture<Outcome> small = ada.send(new Say("a"));
            assertThat(large).isNotDone();

            party.until(() -> {
                ada.steer(new Walk(0, 0));
                return small.isDone();
            });
            assertThat(large.join().verdict()).isEqualTo(Verdict.REFUSED);
            assertThat(small.join()).isEqualTo(Outcome.ADMITTED);
        }
    }

    @Test
    void aFloodIsDropped() throws IOException {
        try (Party party = new Party();
                Forger eve = Forger.join(party, "eve")) {
            NetClient ada = party.join("ada");
            IntStream.range(0, 600).forEach(_ -> eve.peer.send(Forger.step()));
            Party.await(() -> {
                eve.heard.addAll(eve.peer.receive());
                return eve.peer.hasEnded();
            });

            assertThat(Goodbye.read(Unpooled.wrappedBuffer(eve.heard.getLast()).skipBytes(1))
                            .ending())
                    .isEqualTo(new Ending(Ending.Cause.OVER_LIMIT, "it sends too many messages"));
            party.assertPlays(ada);
        }
    }

    @ParameterizedTest
    @CsvSource({"2, 9", "9, 2"})
    void aConnectionTooManyIsRefusedUntilOneEnds(int inAll, int perAddress) throws IOException {
        try (Party party = new Party(server -> server.limits(DEFAULTS.withConnections(inAll, perAddress)))) {
            NetClient ada = party.join("ada");
            try (Forger _ = Forger.join(party, "bob");
                    Forger third = new Forger(party)) {
                assertThat(third.ending()).isEqualTo("the server has too many connections");
            }
            party.until(() -> party.server.statistics().connected() == 1);

            party.assertPlays(party.join("cid"));
            party.assertPlays(ada);
        }
    }

    @Test
    void aFullServerRefusesNewcomersAndStillTakesBackItsOwn() {
        try (Party party = new Party(server -> server.limits(DEFAULTS.withPlayers(2, 3)))) {
            NetClient ada = party.join("ada");
            NetClient bob = party.join("bob");
            assertThat(refusalOf(party, "cid")).isEqualTo("the server is full");

            party.server.kick("bob", "go");
            party.join("cid");
            party.server.kick("cid", "go");
            assertThat(refusalOf(party, "dan")).isEqualTo("the server is full");

            bob.reconnect();
            party.until(() -> bob.state() == NetClient.State.PLAYING);
            party.assertPlays(ada);
        }
    }

    @Test
    void thoseWhoLingerMakeRoomForThoseWhoCome() {
        try (Simulation store = Meadow.open("store");
                Party party = new Party(
                        server -> server.limits(DEFAULTS.withPlayers(2, 10)).keepAbsentIn(store, 1e6))) {
            for (String name : List.of("ada", "bob", "cid", "dan")) {
                party.join(name);
                party.server.kick(name, "go");
            }

            assertThat(party.server.members())
                    .extracting(member -> member.simulation().name())
                    .containsExactly("store", "store", "meadow", "meadow");
        }
    }

    @Test
    void aClientThatDoesNotReadIsDropped() throws IOException {
        try (Party party = new Party(server -> server.limits(DEFAULTS.withBytes(4096, 1 << 20)));
                Forger _ = Forger.join(party, "eve")) {
            NetClient ada = party.join("ada");
            List<String> reasons = new ArrayList<>();
            party.meadow.bus().trace(PlayerLeftView.class, left -> reasons.add(left.reason()));
            long hero = party.member("eve").entity();

            party.until(() -> {
                party.meadow.set(hero, new Purse(0, List.of("a".repeat(100_000) + party.meadow.tick())));
                return !reasons.isEmpty();
            });

            assertThat(reasons).containsExactly("it reads too slowly");
            party.assertPlays(ada);
        }
    }

    /** In one test, so that the timeout is waited for once. */
    @Test
    void silenceAnEndlessMessageAndASlowAuthenticatorAllTimeOut() throws IOException {
        Semaphore gate = new Semaphore(0);
        try (Party party = new Party(server -> server.limits(DEFAULTS.withTimeout(Duration.ofSeconds(3)))
                        .authenticator(gated(gate)));
                Forger silent = Forger.join(party, "eve");
                Forger mute = new Forger(party);
                Forger trickling = new Forger(party)) {
            NetClient slow = party.connect(party.client("slow", Meadow.protocol()), party.server.address());
            NetClient ada = party.join("ada");
            trickling.peer.write(ByteBuffer.allocate(4).putInt(4000).array());
            AtomicInteger steps = new AtomicInteger();
            trickling.until(() -> {
                if (steps.incrementAndGet() % 50 == 0) {
                    trickling.peer.write(new byte[1]);
                }
                return trickling.peer.hasEnded();
            });

            assertThat(List.of(silent.ending(), mute.ending(), trickling.ending()))
                    .containsOnly("nothing came for too long");
            assertThat(party.endingOf(slow)).isEqualTo("checking the credentials took too long");
            party.assertPlays(ada);
        } finally {
            gate.release();
        }
    }

    @Test
    void hangingUpDoesNotPileUpCallsOfTheAuthenticator() throws IOException {
        Semaphore gate = new Semaphore(0);
        try (Party party = new Party(
                server -> server.limits(DEFAULTS.withConnections(1, 1)).authenticator(gated(gate)))) {
            try (Forger first = new Forger(party)) {
                first.peer.send(Forger.hello("slow", Wire.VERSION));
                first.peer.stopWriting();
                first.ending();
            }

            assertThat(refusalOf(party, "ada")).isEqualTo("the server has too many connections");
        } finally {
            gate.release();
        }
    }

    private static String refusalOf(Party party, String name) {
        return party.endingOf(party.connect(party.client(name, Meadow.protocol()), party.server.address()));
    }

    /** It holds up the player "slow" even when it is interrupted. */
    private static Authenticator gated(Semaphore gate) {
        return who -> {
            if (who.name().equals("slow")) {
                gate.acquireUninterruptibly();
            }
            return Optional.of(who.name());
        };
    }
}
