package dev.colonnade.net;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.colonnade.ecs.Entities;
import dev.colonnade.net.Meadow.Drift;
import dev.colonnade.net.Meadow.Fleece;
import dev.colonnade.net.Meadow.Hour;
import dev.colonnade.net.Meadow.Leash;
import dev.colonnade.net.Meadow.Link;
import dev.colonnade.net.Meadow.Purse;
import dev.colonnade.net.Meadow.Shear;
import dev.colonnade.net.Meadow.Sheep;
import dev.colonnade.net.Meadow.Trap;
import dev.colonnade.net.client.NetClient;
import dev.colonnade.scene.Position;
import dev.colonnade.simulation.Simulation;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class ReplicationTest {
    @AutoClose
    private final Party party = new Party();

    private final Simulation meadow = party.meadow;

    @Test
    void theWelcomeHoldsWhatIsNearAndListedAndNothingElse() {
        long near = meadow.spawn(Sheep.class, new Position(3, 1, 4), new Fleece(9, 40));
        meadow.spawn(Sheep.class, new Position(21, 0, 0));
        meadow.spawn(Trap.class, new Position(1, 0, 0));
        meadow.setResource(new Hour(14));

        NetClient ada = party.join("ada");

        Simulation seen = ada.replicas().orElseThrow();
        assertThat(seen.entityCount()).isEqualTo(2);
        assertThat(seen.get(party.replica(ada, near), Position.class)).isEqualTo(new Position(3, 1, 4));
        assertThat(seen.get(party.replica(ada, near), Fleece.class))
                .isEqualTo(new Fleece(9, Fleece.DEFAULTS.secretAge()));
        assertThat(seen.resource(Hour.class)).isEqualTo(new Hour(14));
    }

    @Test
    void updatesComeAsOftenAsTheProtocolSays() {
        Protocol slow = Meadow.protocol().updateEvery(5);
        try (Party other = new Party(slow, _ -> {})) {
            NetClient ada = other.connect(other.client("ada", slow), other.server.address());
            List<Long> ticks = new ArrayList<>();
            ada.onUpdate(ticks::add);

            other.until(() -> ticks.size() >= 3);

            assertThat(ticks.get(2) - ticks.get(1)).isEqualTo(5);
        }
    }

    @Test
    void entitiesComeAndGoWithTheAreaAndWithTheirLives() {
        long sheep = meadow.spawn(Sheep.class, new Position(50, 0, 0));
        NetClient ada = party.join("ada");
        Simulation seen = ada.replicas().orElseThrow();

        List<Integer> counts = new ArrayList<>();
        for (float x : new float[] {21, 19, 21, 23, 0}) {
            meadow.set(sheep, new Position(x, 0, 0));
            party.sync(ada, meadow);
            counts.add(seen.entityCount() - 1);
        }
        meadow.despawn(sheep);
        party.sync(ada, meadow);

        assertThat(counts).containsExactly(0, 1, 1, 0, 1);
        assertThat(seen.entityCount()).isOne();
    }

    @Test
    void privateStateAndEventsReachOnlyTheOwner() {
        long sheep = meadow.spawn(Sheep.class, new Position(1, 0, 0));
        NetClient ada = party.join("ada");
        NetClient bob = party.join("bob");
        List<String> adaHeard = heardBy(ada);
        List<String> bobHeard = heardBy(bob);

        assertThat(party.outcomeOf(ada.send(new Shear(party.replica(ada, sheep)))))
                .isEqualTo(Outcome.ADMITTED);
        party.sync(bob, meadow);

        long hero = party.member("ada").entity();
        assertThat(ada.replicas().orElseThrow().get(ada.avatar(), Purse.class).coins())
                .isEqualTo(3);
        assertThat(bob.replicas()
                        .orElseThrow()
                        .get(party.replica(bob, hero), Purse.class)
                        .coins())
                .isZero();
        assertThat(adaHeard).containsExactly("meadow:paid", "meadow:shorn");
        assertThat(bobHeard).containsExactly("meadow:shorn");
    }

    @Test
    void referencesAndParentsAreMappedAlsoWhenTheirEntityComesLater() {
        NetClient ada = party.join("ada");
        Simulation seen = ada.replicas().orElseThrow();
        long hero = party.member("ada").entity();
        long ewe = meadow.spawn(Sheep.class, new Position(90, 0, 0));
        long lamb = meadow.spawn(Sheep.class, new Position(0, 1, 0));
        meadow.setParent(lamb, ewe);
        meadow.set(hero, new Leash(ewe, List.of(new Link(lamb))));
        party.sync(ada, meadow);
        assertThat(seen.get(ada.avatar(), Leash.class))
                .isEqualTo(new Leash(Entities.NONE, List.of(new Link(Entities.NONE))));

        meadow.set(ewe, new Position(2, 0, 0));
        party.sync(ada, meadow);

        assertThat(seen.entityCount()).isEqualTo(3);
        assertThat(seen.get(ada.avatar(), Leash.class))
                .isEqualTo(new Leash(party.replica(ada, ewe), List.of(new Link(party.replica(ada, lamb)))));
        assertThat(seen.parentOf(party.replica(ada, lamb))).isEqualTo(party.replica(ada, ewe));
    }

    @Test
    void aChildThatLosesItsParentIsSeenByItsOwnPlaceAgain() {
        long lamb = meadow.spawn(Sheep.class);
        meadow.setParent(lamb, meadow.spawn(Sheep.class, new Position(90, 0, 0)));
        NetClient ada = party.join("ada");
        assertThat(party.replica(ada, lamb)).isEqualTo(Entities.NONE);

        meadow.setParent(lamb, Entities.NONE);
        party.sync(ada, meadow);

        assertThat(party.replica(ada, lamb)).isNotEqualTo(Entities.NONE);
    }

    @Test
    void aReferenceToADeadAvatarDoesNotPassToThePlayersNext() {
        NetClient ada = party.join("ada");
        long first = party.member("ada").entity();
        long sheep = meadow.spawn(Sheep.class);
        meadow.add(sheep, new Leash(first, List.of(new Link(first))));
        party.sync(ada, meadow);

        meadow.despawn(first);
        party.sync(ada, meadow);

        assertThat(ada.avatar()).isNotEqualTo(Entities.NONE);
        assertThat(ada.replicas().orElseThrow().get(party.replica(ada, sheep), Leash.class))
                .isEqualTo(new Leash(Entities.NONE, List.of(new Link(Entities.NONE))));
    }

    @Test
    void aStepMakesNoGarbageForTheEntitiesThatItSends() throws IOException {
        long[] flock = new long[500];
        meadow.spawnMany(Sheep.class, flock);
        LongStream.of(flock).forEach(sheep -> meadow.add(sheep, new Drift(0.1f, 0)));
        var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        try (Forger ada = Forger.join(party, "ada")) {
            long[] garbage = new long[100];
            for (int step = 0; step < 3 * garbage.length; step++) {
                long before = threads.getCurrentThreadAllocatedBytes();
                party.server.step();
                garbage[step / 3] += threads.getCurrentThreadAllocatedBytes() - before;
                ada.peer.receive();
            }

            // The median, since Netty now and then fills a pool or samples a buffer.
            Arrays.sort(garbage);
            assertThat(garbage[garbage.length / 2])
                    .as("the bytes for an update")
                    .isLessThan(flock.length);
        }
    }

    @Test
    void anAddedComponentComesAndGoesAndItsSystemStaysOnTheServer() {
        long sheep = meadow.spawn(Sheep.class);
        NetClient ada = party.join("ada");
        Simulation seen = ada.replicas().orElseThrow();

        meadow.add(sheep, new Drift(0, 0));
        party.sync(ada, meadow);
        assertThat(seen.has(party.replica(ada, sheep), Drift.class)).isTrue();
        assertThat(seen.systems().isEnabled("Meadow.drift")).isFalse();

        meadow.remove(sheep, Drift.class);
        party.sync(ada, meadow);
        assertThat(seen.has(party.replica(ada, sheep), Drift.class)).isFalse();
    }

    @Test
    void whatMovesOutOfSightCostsNoBytes() {
        meadow.spawnMany(Sheep.class, 100, new Position(1, 0, 0));
        long[] far = new long[5000];
        meadow.spawnMany(Sheep.class, far, new Position(500, 0, 0));
        LongStream.of(far).forEach(sheep -> meadow.add(sheep, new Drift(1, 0)));
        NetClient ada = party.join("ada");

        long before = party.server.statistics().bytesSent();
        IntStream.range(0, 30).forEach(_ -> party.step());

        assertThat(ada.replicas().orElseThrow().entityCount()).isEqualTo(101);
        assertThat((party.server.statistics().bytesSent() - before) / 10).isBetween(10L, 16L);
    }

    @Test
    void aSystemThatIsKeptRunsAmongTheReplicasAndAMistypedOneIsNamed() {
        NetClient ada = party.connect(
                party.client("ada", Meadow.protocol()).keepRunning("Meadow.drift"), party.server.address());
        NetClient bob = party.connect(
                party.client("bob", Meadow.protocol()).keepRunning("Meadow.drfit"), party.server.address());

        party.until(() -> ada.state() == NetClient.State.PLAYING);

        assertThat(ada.replicas().orElseThrow().systems().isEnabled("Meadow.drift"))
                .isTrue();
        assertThat(party.endingOf(bob)).contains("Did you mean 'Meadow.drift'?");
    }

    private static List<String> heardBy(NetClient client) {
        List<String> heard = new ArrayList<>();
        client.replicas().orElseThrow().bus().trace("meadow:*", event -> heard.add(event.eventType()));
        return heard;
    }
}
