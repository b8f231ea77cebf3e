package dev.colonnade.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.net.Meadow.Paid;
import dev.colonnade.net.Meadow.Purse;
import dev.colonnade.net.Meadow.Say;
import dev.colonnade.net.Meadow.Shear;
import dev.colonnade.net.Meadow.Sheep;
import dev.colonnade.net.Meadow.Walk;
import dev.colonnade.net.Outcome.Verdict;
import dev.colonnade.net.client.NetClient;
import dev.colonnade.scene.Position;
import dev.colonnade.simulation.Simulation;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class IntentTest {
    @AutoClose
    private final Party party = new Party();

    private final Simulation meadow = party.meadow;
    private final NetClient ada = party.join("ada");
    private final long hero = party.member("ada").entity();

    @Test
    void steeringMovesThePredictionAtOnceAndTheServerAfterIt() {
        ada.steer(new Walk(1, 0));
        ada.step();

        assertThat(ada.replicas()
                        .orElseThrow()
                        .get(ada.avatar(), Position.class)
                        .x())
                .isCloseTo(0.1f, within(1e-6f));
        assertThat(meadow.get(hero, Position.class).x()).isZero();
        party.until(() -> meadow.get(hero, Position.class).x() > 0);
        party.sync(ada, meadow);
        assertThat(ada.statistics().corrections()).isZero();
    }

    @ParameterizedTest
    @ValueSource(floats = {50, Float.NaN})
    void aLeapIsRefusedAndThePredictionIsCorrected(float x) {
        ada.steer(new Walk(x, 0));
        party.until(() -> ada.statistics().corrections() > 0);

        assertThat(meadow.get(hero, Position.class)).isEqualTo(new Position(0, 0, 0));
        assertThat(ada.replicas().orElseThrow().get(ada.avatar(), Position.class))
                .isEqualTo(new Position(0, 0, 0));
        assertThat(party.server.statistics().refusedIntents()).isOne();
    }

    @Test
    void anotherPlayersEntityCannotBeCommanded() {
        long sheep = meadow.spawn(Sheep.class);
        party.join("bob");
        party.sync(ada, meadow);
        long bob = party.member("bob").entity();

        Outcome outcome = party.outcomeOf(ada.send(party.replica(ada, bob), new Shear(party.replica(ada, sheep))));

        assertThat(outcome.verdict()).isEqualTo(Verdict.NOT_OWNED);
        assertThat(meadow.get(bob, Purse.class).coins()).isZero();
    }

    @Test
    void anEntityThatThePlayerIsGivenCanBe() {
        long dog = meadow.spawn(Sheep.class);
        meadow.add(dog, new OwnedBy(party.member("ada").avatar().networkId()));
        party.sync(ada, meadow);

        assertThat(party.outcomeOf(ada.send(party.replica(ada, dog), new Say("baa"))))
                .isEqualTo(Outcome.ADMITTED);
    }

    @Test
    void whatIsOutOfReachOrGoneIsRefused() {
        long sheep = meadow.spawn(Sheep.class, new Position(6, 0, 0));
        party.sync(ada, meadow);
        Shear shear = new Shear(party.replica(ada, sheep));

        assertThat(party.outcomeOf(ada.send(shear)))
                .isEqualTo(new Outcome(Verdict.OUT_OF_RANGE, "what it names is more than 5.0 m away"));
        meadow.despawn(sheep);
        assertThat(party.outcomeOf(ada.send(shear)).verdict()).isEqualTo(Verdict.NOT_SEEN);
    }

    @Test
    void theRateAndTheGamesOwnCheckHold() {
        List<CompletableFuture<Outcome>> asked = Stream.of("hello", "go!", "again")
                .map(words -> ada.send(new Say(words)))
                .toList();

        assertThat(asked.stream().map(party::outcomeOf).map(Outcome::verdict))
                .containsExactly(Verdict.ADMITTED, Verdict.REFUSED, Verdict.TOO_OFTEN);
        assertThat(asked.get(1).join().reason()).isEqualTo("be kind");
    }

    @Test
    void onlyTheProtocolsIntentsCanBeSent() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> ada.send(new Paid(100)))
                .withMessage("The protocol does not accept Paid");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> ada.send(new Walk(1, 0)))
                .withMessage("Walk is predicted. Use steer.");
    }
}
