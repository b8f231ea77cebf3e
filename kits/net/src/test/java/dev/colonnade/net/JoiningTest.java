package dev.colonnade.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.colonnade.net.Ending.Cause;
import dev.colonnade.net.Meadow.Hero;
import dev.colonnade.net.Meadow.Say;
import dev.colonnade.net.Outcome.Verdict;
import dev.colonnade.net.client.ClientWorld;
import dev.colonnade.net.client.NetClient;
import dev.colonnade.net.server.Authenticator;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JoiningTest {
    @Test
    void aServerListensOnlyOnLoopbackUnlessItIsToldOtherwise() {
        try (Party plain = new Party();
                Party withPort = new Party(server -> server.port(0))) {
            assertThat(plain.server.address().getAddress().isLoopbackAddress()).isTrue();
            assertThat(withPort.server.address().getAddress().isLoopbackAddress())
                    .isTrue();
        }
    }

    @Test
    void aPortThatIsTakenIsNamed() {
        try (Party first = new Party()) {
            int port = first.server.address().getPort();

            assertThatExceptionOfType(UncheckedIOException.class)
                    .isThrownBy(() -> new Party(server -> server.port(port)))
                    .withMessageContainingAll("The server cannot listen on", ":" + port);
        }
    }

    @Test
    void anotherVersionOfTheWireFormatIsRefusedWithBothVersions() throws IOException {
        try (Party party = new Party();
                Forger future = new Forger(party)) {
            future.peer.send(Forger.hello("ada", 2));

            assertThat(future.ending())
                    .isEqualTo("the client has version 2 of the wire format, and the server has 1: update the server");
            assertThat(future.heard.getLast()).startsWith(4, 1, 1);
            assertThat(party.server.members()).isEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource({"1, OTHER_VERSION", "5, REPLACED", "13, CLOSED", "99, UNKNOWN"})
    void theGoodbyeOfALaterServerIsUnderstoodWhateverFollowsItsReason(byte code, Cause cause) throws IOException {
        try (Party party = new Party();
                ServerSocketChannel door = Peer.listen()) {
            NetClient ada =
                    party.connect(party.client("ada", Meadow.protocol()), (InetSocketAddress) door.getLocalAddress());
            try (Peer server = Peer.accept(door)) {
                server.send(new byte[] {4, 2, code, 2, 'n', 'o', -1, -1});

                assertThat(party.endingOf(ada)).isEqualTo("no");
                assertThat(ada.ending().map(Ending::cause)).contains(cause);
            }
        }
    }

    @Test
    void aListenerHearsOfEachStateAndMayConnectAgain() {
        try (Party party = new Party()) {
            NetClient ada = party.connect(party.client("ada", Meadow.protocol()), party.server.address());
            List<NetClient.State> states = new ArrayList<>();
            ada.onStateChange(state -> {
                states.add(state);
                if (state == NetClient.State.ENDED) {
                    ada.reconnect();
                }
            });
            party.until(() -> !states.isEmpty());
            party.server.kick("ada", "once");
            party.until(() -> states.size() == 3);

            assertThat(states).containsExactly(NetClient.State.PLAYING, NetClient.State.ENDED, NetClient.State.PLAYING);
        }
    }

    @Test
    void anAuthenticatorRefusesByAnsweringNothingOrByThrowing() {
        Authenticator judge = who -> switch (who.name()) {
            case "ada" -> Optional.of("account 1");
            case "bob" -> Optional.empty();
            default -> throw new IllegalStateException("the database's password is wrong");
        };
        try (Party party = new Party(server -> server.authenticator(judge))) {
            for (String name : List.of("bob", "cid")) {
                NetClient client = party.connect(party.client(name, Meadow.protocol()), party.server.address());
                assertThat(party.endingOf(client)).isEqualTo("the server does not accept these credentials");
                assertThat(client.ending().map(Ending::cause)).contains(Cause.CREDENTIALS_REFUSED);
            }
            party.join("ada");

            assertThat(party.server.members())
                    .extracting(member -> member.avatar().account())
                    .containsExactly("account 1");
        }
    }

    @Test
    void aGuestIsItsNameAndItsSecretTogether() {
        Optional<String> ada = Authenticator.GUESTS.authenticate(new Credentials("ada", "one"));

        assertThat(Authenticator.GUESTS.authenticate(new Credentials("ada", "one")))
                .isEqualTo(ada);
        assertThat(Authenticator.GUESTS.authenticate(new Credentials("ada", "two")))
                .isNotEqualTo(ada);
    }

    @Test
    void aSecondConnectionReplacesTheFirstAndKeepsTheAvatar() {
        try (Party party = new Party()) {
            NetClient first = party.join("ada");
            long hero = party.member("ada").entity();
            party.assertPlays(party.join("ada"));

            assertThat(party.endingOf(first)).isEqualTo("this player has connected again");
            assertThat(first.ending().map(Ending::cause)).contains(Cause.REPLACED);
            assertThat(party.member("ada").entity()).isEqualTo(hero);
            assertThat(party.meadow.entityCount()).isOne();
        }
    }

    @Test
    void connectingAnewDoesNotClearARate() {
        Protocol rare = Protocol.named("meadow")
                .entities(Hero.class)
                .accept(Intent.of(Say.class).perSecond(1e-6f));
        try (Party party = new Party(rare, _ -> {})) {
            NetClient ada = party.connect(party.client("ada", rare), party.server.address());
            List<Verdict> verdicts = new ArrayList<>();
            for (int i = 0; i < 2; i++) {
                party.until(() -> ada.state() == NetClient.State.PLAYING);
                verdicts.add(party.outcomeOf(ada.send(new Say("hi"))).verdict());
                ada.reconnect();
            }

            assertThat(verdicts).containsExactly(Verdict.ADMITTED, Verdict.TOO_OFTEN);
        }
    }

    @Test
    void aZoneThatTheClientCannotEnterEndsItsConnection() {
        try (Party party = new Party()) {
            ClientWorld broken = _ -> {
                throw new IllegalArgumentException("there is no such level");
            };
            NetClient ada = party.connect(NetClient.builder(Meadow.protocol(), broken), party.server.address());

            assertThat(party.endingOf(ada)).isEqualTo("the zone 'meadow' cannot be entered: there is no such level");
        }
    }

    @Test
    void aListenerMayCloseItsClient() {
        try (Party party = new Party()) {
            NetClient ada = party.client("ada", Meadow.protocol()).connect(party.server.address());
            ada.onUpdate(_ -> ada.close());

            party.until(() -> {
                ada.poll();
                return ada.state() == NetClient.State.ENDED;
            });
            assertThat(ada.ending()).contains(new Ending(Cause.CLOSED, "the client was closed"));
        }
    }

    @Test
    void aServerThatShutsDownSaysSoAndOpenOutcomesEnd() {
        try (Party party = new Party()) {
            NetClient ada = party.join("ada");
            CompletableFuture<Outcome> asked = ada.send(new Say("hi"));
            party.server.close();

            Party.await(() -> {
                ada.poll();
                return asked.isDone();
            });
            assertThat(asked.join().verdict()).isEqualTo(Verdict.UNANSWERED);
            assertThat(ada.ending()).contains(new Ending(Cause.SHUT_DOWN, "the server has shut down"));
        }
    }
}
