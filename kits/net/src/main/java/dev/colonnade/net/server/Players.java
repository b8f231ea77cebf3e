package dev.colonnade.net.server;

import static java.util.Objects.requireNonNull;

import dev.colonnade.net.Ending;
import dev.colonnade.net.Ending.Cause;
import dev.colonnade.net.PlayerLeftEmitter;
import dev.colonnade.net.internal.Schema;
import dev.colonnade.simulation.Simulation;
import java.lang.System.Logger.Level;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.SequencedSet;
import org.jspecify.annotations.Nullable;

/** Brings players into their zones as they connect, and out again. Each who is connected has exactly one avatar at any step's end. */
final class Players {
    private static final System.Logger LOG = System.getLogger(NetServer.class.getName());

    /** Each may copy an avatar and costs a whole update, so a crowd is let in over several steps. */
    private static final int ARRIVALS_PER_STEP = 4;

    private final Schema schema;
    private final Roster roster;
    private final Avatars avatars;
    private final ServerLimits limits;
    private final @Nullable Simulation store;
    private final double lingerSteps;
    private final List<Player> online = new ArrayList<>();
    private final SequencedSet<Player> lingering = new LinkedHashSet<>();

    Players(ServerBuilder plan, Roster roster, Schema schema) {
        this.schema = schema;
        this.roster = roster;
        avatars = plan.avatars;
        limits = plan.limits;
        store = plan.absent;
        lingerSteps = plan.lingerSeconds / plan.zones.getFirst().simulation().stepSeconds();
        if (store != null) {
            store.enableBehaviors(_ -> false);
            roster.alive().filter(Player::isInZone).forEach(lingering::add);
        }
    }

    int connected() {
        return online.size();
    }

    void comeAndGo(Listener listener, long step) {
        for (int i = online.size() - 1; i >= 0; i--) {
            Ending ending = requireNonNull(online.get(i).session).connection.ending();
            if (ending != null) {
                leave(online.get(i), ending, step);
            }
        }
        for (int i = 0; i < ARRIVALS_PER_STEP; i++) {
            Connection connection = listener.nextArrival();
            if (connection != null && connection.ending() == null) {
                arrive(connection, step);
            }
        }
        for (int i = 0; store != null && i < ARRIVALS_PER_STEP && mustPutOneAway(step); i++) {
            Player player = lingering.removeFirst();
            if (player.isAlive()) {
                player.moveTo(store);
            }
        }
        replaceDespawned();
    }

    void replaceDespawned() {
        for (int i = 0; i < online.size(); i++) {
            Player player = online.get(i);
            if (!player.isAlive()) {
                spawn(player);
                requireNonNull(player.session).avatar = player.entity;
            }
        }
    }

    /** Those who linger make room, or accounts that come and go would fill the zones without end. */
    private boolean mustPutOneAway(long step) {
        return !lingering.isEmpty()
                && (step - lingering.getFirst().leftAt >= lingerSteps
                        || online.size() + lingering.size() > limits.players());
    }

    private void arrive(Connection connection, long step) {
        Player player = roster.find(connection.account());
        if (player != null && player.session != null) {
            Connection former = player.session.connection;
            former.end(Cause.REPLACED, "this player has connected again");
            leave(player, requireNonNull(former.ending()), step);
        }
        if (online.size() >= limits.players() || (player == null && roster.size() >= limits.accounts())) {
            connection.end(Cause.FULL, "the server is full");
            return;
        } else if (player == null) {
            player = roster.add(connection.account());
        }
        lingering.remove(player);
        online.add(player);
        Session session = new Session(connection, player.networkId, player.rested, limits.messageBytes());
        player.session = session;
        if (player.isAlive()) {
            player.moveTo(player.zone.simulation());
            player.settle(avatars);
        } else {
            spawn(player);
        }
        player.zone.add(session, player.entity);
        LOG.log(Level.INFO, "'" + player.account + "' has joined");
    }

    private void leave(Player player, Ending ending, long step) {
        player.zone.remove(requireNonNull(player.session));
        player.session = null;
        player.leftAt = step;
        online.remove(player);
        if (store != null) {
            lingering.add(player);
        }
        if (player.isAlive()) {
            player.label();
            player.simulation.emitter(PlayerLeftEmitter.class).emit(player.entity, ending.cause(), ending.reason());
        }
        LOG.log(Level.INFO, "'" + player.account + "' has left: " + ending.reason());
    }

    private void spawn(Player player) {
        player.simulation = player.zone.simulation();
        player.entity = avatars.spawn(player.simulation, player.account);
        Class<?> type = player.simulation.classOf(player.entity);
        if (!schema.protocol().entityClasses().contains(type)) {
            throw new IllegalStateException(
                    "An avatar is a " + type.getSimpleName() + ". Add that class to the protocol's entities.");
        }
        player.settle(avatars);
    }
}
