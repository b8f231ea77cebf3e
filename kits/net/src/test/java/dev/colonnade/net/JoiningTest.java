package dev.colonnade.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.colonnade.net.Meadow.Hero;
import dev.colonnade.net.Meadow.Say;
import dev.colonnade.net.Outcome.Verdict;
import dev.colonnade.net.client.ClientWorld;
import dev.colonnade.net.client.NetClient;
import dev.colonnade.net.server.Authenticator;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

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

            assertThat(future.ending()).isEqualTo("the client has version 2 of the wire format, and the server has 1");
            assertThat(party.server.members()).isEmpty();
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
            assertThat(ada.ending()).contains("the client was closed");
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
            assertThat(ada.ending()).contains("the server has shut down");
        }
    }
}
