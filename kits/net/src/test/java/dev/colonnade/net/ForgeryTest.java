package dev.colonnade.net;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.net.Meadow.Fleece;
import dev.colonnade.net.Meadow.Purse;
import dev.colonnade.net.Meadow.Sheep;
import dev.colonnade.net.Meadow.Trap;
import dev.colonnade.net.client.NetClient;
import dev.colonnade.scene.Position;
import dev.colonnade.simulation.Simulation;
import io.netty.buffer.ByteBuf;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class ForgeryTest {
    @AutoClose
    private final Party party = new Party();

    private final Simulation meadow = party.meadow;
    private final long near = meadow.spawn(Sheep.class, new Position(1, 0, 0));
    private final NetClient ada = party.join("ada");

    @AutoClose
    private final Forger eve = Forger.join(party, "eve");

    private final long hero = party.member("eve").entity();

    @Test
    void itCannotActForAnotherPlayerOrNameWhatIsAnothersAsItsOwn() {
        long other = party.member("ada").entity();
        ByteBuf whistle = Forger.request(Forger.WHISTLE, 0).writeShortLE(0).writeBoolean(true);
        whistle.writeByte((int) idOf(other)).writeByte(0);

        eve.peer.send(Forger.step(Forger.shear(idOf(other), idOf(near)), whistle));

        assertThat(eve.awaitTaken(1)).isTrue();
        assertRefused(2);
        assertThat(meadow.get(near, Fleece.class)).isEqualTo(Fleece.DEFAULTS);
    }

    @Test
    void itsSteeringMovesOnlyItself() {
        eve.peer.send(Forger.step(Forger.walk(1)));

        assertThat(eve.awaitTaken(1)).isTrue();
        assertThat(meadow.get(hero, Position.class).x()).isPositive();
        assertThat(meadow.get(party.member("ada").entity(), Position.class).x()).isZero();
    }

    @Test
    void itCannotTeleport() {
        for (float x : new float[] {1.001f, -1e30f, Float.NaN, Float.POSITIVE_INFINITY}) {
            eve.peer.send(Forger.step(Forger.walk(x)));
        }

        assertThat(eve.awaitTaken(4)).isTrue();
        assertRefused(4);
        assertThat(meadow.get(hero, Position.class)).isEqualTo(new Position(0, 0, 0));
    }

    @Test
    void sendingMoreStepsMakesItNoFaster() {
        for (int i = 0; i < 400; i++) {
            eve.peer.send(Forger.step(Forger.walk(1)));
        }
        float stride = Meadow.SPEED * (float) meadow.stepSeconds();

        for (int step = 0; step < 40; step++) {
            float before = meadow.get(hero, Position.class).x();
            party.step();
            assertThat(meadow.get(hero, Position.class).x() - before).isLessThan(1.01f * stride);
        }
        assertThat(eve.awaitTaken(400)).isTrue();
        assertThat(meadow.get(hero, Position.class).x()).isGreaterThanOrEqualTo(0.99f * stride);
    }

    @Test
    void steeringTwiceInAStepEndsItsConnection() {
        eve.peer.send(Forger.step(Forger.walk(1), Forger.walk(1)));

        assertThat(eve.ending()).isEqualTo("a message is malformed: a step has too many intents");
        assertThat(meadow.get(hero, Position.class).x()).isZero();
    }

    @Test
    void itCannotReachWhatItIsNotShownByGuessingItsId() {
        long far = meadow.spawn(Sheep.class, new Position(100, 0, 0));
        long hidden = meadow.spawn(Trap.class);
        party.sync(ada, meadow);

        eve.peer.send(Forger.step(
                Forger.shear(0, idOf(far)), Forger.shear(0, idOf(hidden)), Forger.shear(idOf(near), idOf(near))));

        assertThat(eve.awaitTaken(1)).isTrue();
        assertRefused(3);
        assertThat(meadow.get(hero, Purse.class).coins()).isZero();
    }

    @Test
    void itCannotSendAnEventThatIsNoIntent() {
        eve.peer.send(Forger.step(Forger.request(5, 0).writeIntLE(1000)));

        assertThat(eve.ending()).isEqualTo("a message is malformed: an intent's index is 5, and must be below 5");
        party.assertPlays(ada);
    }

    @Test
    void itCannotSendTheServerAnUpdate() {
        eve.peer.send(eve.heard.get(1));

        assertThat(eve.ending()).isEqualTo("a message is malformed: its kind, 6, has no place here");
        party.assertPlays(ada);
    }

    @Test
    void theBytesThatItGetsHoldItsOwnSecretsAndNoOthers() {
        meadow.set(party.member("ada").entity(), new Purse(0, List.of("hers")));
        meadow.set(hero, new Purse(0, List.of("mine")));
        eve.peer.send(Forger.step());
        assertThat(eve.awaitTaken(1)).isTrue();

        String bytes = eve.heard.stream()
                .map(message -> new String(message, StandardCharsets.ISO_8859_1).replace("\0", ""))
                .collect(Collectors.joining());
        assertThat(bytes).contains("mine").doesNotContain("hers");
    }

    private long idOf(long entity) {
        return party.server.networkIdOf("meadow", entity);
    }

    private void assertRefused(long intents) {
        assertThat(party.server.statistics().refusedIntents()).isEqualTo(intents);
        assertThat(party.server.statistics().admittedIntents()).isZero();
    }
}
