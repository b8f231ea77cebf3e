package dev.colonnade.net;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.net.Meadow.Leash;
import dev.colonnade.net.Meadow.Purse;
import dev.colonnade.net.Meadow.Sheep;
import dev.colonnade.net.client.NetClient;
import dev.colonnade.net.server.ServerBuilder;
import dev.colonnade.scene.Position;
import dev.colonnade.simulation.Migrations;
import dev.colonnade.simulation.Simulation;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ZoneTest {
    private static final Purse RICH = new Purse(12, List.of("lantern"));

    @TempDir
    Path folder;

    @Test
    void aPlayerMovesOnceWithItsStateAndItsChildren() {
        try (Party party = new Party()) {
            NetClient ada = party.join("ada");
            long hero = party.member("ada").entity();
            long networkId = ada.networkIdOf(ada.avatar());
            long lamb = party.meadow.spawn(Sheep.class);
            party.meadow.setParent(lamb, hero);
            party.meadow.set(hero, new Leash(lamb, List.of()));
            party.meadow.set(hero, RICH);

            party.meadow.emitter(TransferPlayerEmitter.class).emit(hero, "cave", 5, 0, 0);
            party.meadow.emitter(TransferPlayerEmitter.class).emit(hero, "cave", 9, 0, 0);
            party.until(() -> ada.state() == NetClient.State.PLAYING
                    && ada.replicas().orElseThrow().name().equals("cave"));

            Simulation seen = ada.replicas().orElseThrow();
            assertThat(party.meadow.entityCount()).isZero();
            assertThat(party.cave.entityCount()).isEqualTo(2);
            assertThat(ada.networkIdOf(ada.avatar())).isEqualTo(networkId);
            assertThat(seen.get(ada.avatar(), Purse.class)).isEqualTo(RICH);
            assertThat(seen.get(ada.avatar(), Position.class).x()).isEqualTo(5);
            assertThat(seen.childrenOf(ada.avatar()))
                    .containsExactly(seen.get(ada.avatar(), Leash.class).to());
        }
    }

    @Test
    void aPlayerWhoIsCarriedIsSetDownAndNotCopied() {
        try (Party party = new Party()) {
            party.join("ada");
            party.join("bob");
            long rider = party.member("bob").entity();
            long saddle = party.meadow.spawn(Sheep.class);
            party.meadow.set(party.member("ada").entity(), new Position(7, 0, 0));
            party.meadow.setParent(saddle, party.member("ada").entity());
            party.meadow.setParent(rider, saddle);

            party.server.transfer("ada", "cave", new Position(0, 0, 0));
            party.step();

            assertThat(party.cave.entityCount()).isEqualTo(2);
            assertThat(party.member("bob").entity()).isEqualTo(rider);
            assertThat(party.meadow.get(rider, Position.class)).isEqualTo(new Position(7, 0, 0));
        }
    }

    @Test
    void aPlayerWhoLeavesWhileRidingComesBackWhereItsMountWas() {
        try (Party party = new Party()) {
            party.join("ada");
            party.meadow.setParent(
                    party.member("ada").entity(), party.meadow.spawn(Sheep.class, new Position(70, 0, 0)));
            party.server.kick("ada", "it is bedtime");
            party.until(() -> party.absent.entityCount() == 1);

            party.join("ada");

            assertThat(party.meadow.get(party.member("ada").entity(), Position.class))
                    .isEqualTo(new Position(70, 0, 0));
        }
    }

    @Test
    void aPlayerWhoIsAwayLeavesTheZoneAndComesBackAsItWas() {
        try (Party party = new Party()) {
            NetClient ada = party.join("ada");
            party.meadow.set(party.member("ada").entity(), RICH);

            party.server.kick("ada", "it is bedtime");
            party.until(() -> party.meadow.entityCount() == 0 && ada.state() == NetClient.State.ENDED);
            assertThat(ada.ending()).contains(new Ending(Ending.Cause.KICKED, "it is bedtime"));

            ada.reconnect();
            party.until(() -> ada.state() == NetClient.State.PLAYING);
            assertThat(ada.replicas().orElseThrow().get(ada.avatar(), Purse.class))
                    .isEqualTo(RICH);
            assertThat(party.absent.entityCount()).isZero();
        }
    }

    @Test
    void aServerResumesFromTheSaveThatItMadeOnClosing() {
        Consumer<ServerBuilder> saving = builder -> builder.saveTo(folder.resolve("world.save"), 600, Migrations.NONE);
        try (Party party = new Party(saving)) {
            party.join("ada");
            party.meadow.set(party.member("ada").entity(), RICH);
            party.server.transfer("ada", "cave", new Position(1, 2, 3));
            party.step();
        }

        try (Party party = new Party(saving)) {
            NetClient ada = party.join("ada");

            assertThat(ada.replicas().orElseThrow().name()).isEqualTo("cave");
            assertThat(ada.replicas().orElseThrow().get(ada.avatar(), Purse.class))
                    .isEqualTo(RICH);
            assertThat(party.server.members()).hasSize(1);
        }
    }

    @Test
    void aClientWithAnotherProtocolIsToldTheFirstDifference() {
        try (Party party = new Party()) {
            NetClient old = party.connect(
                    party.client("ada", Meadow.protocol().entities(Meadow.Trap.class)), party.server.address());

            party.until(() -> old.state() == NetClient.State.ENDED);

            assertThat(old.ending().map(Ending::cause)).contains(Ending.Cause.OTHER_PROTOCOL);
            assertThat(old.ending().orElseThrow().reason())
                    .contains("the server has 'shared position{", "the client has 'class Trap'");
        }
    }
}
