package dev.colonnade.samples.server;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.gameplay.actor.Player;
import dev.colonnade.gameplay.quest.JournalEntry;
import dev.colonnade.gameplay.quest.Quests;
import dev.colonnade.net.Outcome;
import dev.colonnade.net.client.NetClient;
import dev.colonnade.net.server.NetServer;
import dev.colonnade.samples.server.bots.BotPass;
import dev.colonnade.samples.server.bots.Bots;
import dev.colonnade.samples.server.realm.Realm;
import dev.colonnade.samples.server.realm.RealmProtocol;
import dev.colonnade.samples.server.realm.Steer;
import dev.colonnade.scene.Position;
import dev.colonnade.simulation.Simulation;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;

/** A server with bots that do only what a test tells them. They count from 0. */
final class Table implements AutoCloseable {
    private static final int PATIENCE_STEPS = 600;

    final RealmServer server;
    final Bots bots;

    Table(int players) {
        Realm realm = Realm.read();
        BotPass pass = new BotPass();
        server = new RealmServer(
                realm,
                realm.simulation().threads(1),
                null,
                plan -> plan.authenticator(pass).limits(ServerOptions.limitsFor(players)));
        bots = new Bots(realm, server.net(), pass, players);
        bots.step();
        bots.all().forEach(bot -> bot.setThinking(false));
        settle();
    }

    NetClient client(int player) {
        return bots.all().get(player).client();
    }

    Simulation replicas(int player) {
        return bots.all().get(player).replicas();
    }

    NetServer.Member member(int player) {
        return server.net().members().get(player);
    }

    int index(int player) {
        return truth(player, Player.class).index();
    }

    /** As the server has it. */
    <R extends Record> R truth(int player, Class<R> type) {
        return member(player).simulation().get(member(player).entity(), type);
    }

    /** As a viewer's client has it. */
    <R extends Record> R seen(int viewer, int player, Class<R> type) {
        return replicas(viewer).get(replica(viewer, player), type);
    }

    /** Those that it has started, as the server has them. */
    List<String> quests(int player) {
        return questsIn(member(player).simulation(), member(player).entity());
    }

    List<String> questsSeen(int viewer, int player) {
        return questsIn(replicas(viewer), replica(viewer, player));
    }

    private static List<String> questsIn(Simulation simulation, long player) {
        return simulation.service(Quests.class).journal(player).stream()
                .map(JournalEntry::quest)
                .toList();
    }

    long replica(int viewer, int player) {
        return client(viewer).replicaOf(member(player).avatar().networkId());
    }

    void place(int player, float x, float y, float z) {
        server.net().transfer(member(player).avatar().account(), Realm.COURTYARD, new Position(x, y, z));
        settle();
    }

    /** Long enough for two updates. */
    void settle() {
        for (int i = 0; i < 2 * RealmProtocol.PROTOCOL.updateSteps(); i++) {
            bots.step();
        }
    }

    void steer(int player, Steer controls, int steps) {
        for (int i = 0; i < steps; i++) {
            client(player).steer(controls);
            bots.step();
        }
    }

    void steerUntil(int player, Steer controls, BooleanSupplier condition) {
        for (int i = 0; !condition.getAsBoolean(); i++) {
            assertThat(i).as("the steps waited").isLessThan(PATIENCE_STEPS);
            steer(player, controls, 1);
        }
        settle();
    }

    Outcome ask(int player, Record intent) {
        return answerTo(client(player).send(intent));
    }

    Outcome answerTo(CompletableFuture<Outcome> outcome) {
        settle();
        assertThat(outcome).isDone();
        return outcome.join();
    }

    @Override
    public void close() {
        bots.close();
        server.close();
    }
}
