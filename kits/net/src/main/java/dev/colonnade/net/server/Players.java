package dev.colonnade.net.server;

import static java.util.Objects.requireNonNull;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Filter;
import dev.colonnade.net.Avatar;
import dev.colonnade.net.OwnedBy;
import dev.colonnade.net.OwnedByLookup;
import dev.colonnade.net.PlayerLeftEmitter;
import dev.colonnade.net.TransferPlayerView;
import dev.colonnade.net.internal.Schema;
import dev.colonnade.scene.Position;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.yaml.Spelling;
import java.lang.System.Logger.Level;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Brings players into zones, from one to another, and out of them. Each has exactly one avatar at any step's end. */
final class Players {
    private static final System.Logger LOG = System.getLogger(NetServer.class.getName());

    /** Each may copy an avatar and costs a whole update, so a crowd is let in over several steps. */
    private static final int ARRIVALS_PER_STEP = 4;

    private record Move(Zone zone, Position place) {}

    private final Schema schema;
    private final Avatars avatars;
    private final ServerLimits limits;
    private final List<Zone> zones;
    private final @Nullable Simulation store;
    private final double lingerSteps;
    private final Map<String, Player> byAccount = new HashMap<>();
    private final List<Player> online = new ArrayList<>();
    private final Deque<Player> lingering = new ArrayDeque<>();
    private final Map<Player, Move> moves = new LinkedHashMap<>();
    private long nextNetworkId = 1;

    Players(ServerBuilder plan, List<Zone> zones, Schema schema) {
        this.schema = schema;
        this.zones = zones;
        avatars = plan.avatars;
        limits = plan.limits;
        store = plan.absent;
        if (store != null) {
            store.enableBehaviors(_ -> false);
        }
        lingerSteps = plan.lingerSeconds / zones.getFirst().simulation().stepSeconds();
        plan.simulations().forEach(this::findSaved);
        zones.forEach(zone -> zone.simulation().bus().trace(TransferPlayerView.class, asked -> hear(zone, asked)));
    }

    int connected() {
        return online.size();
    }

    List<NetServer.Member> members() {
        return byAccount.values().stream()
                .filter(Player::isAlive)
                .sorted(Comparator.comparingLong(player -> player.networkId))
                .map(player -> new NetServer.Member(
                        player.simulation.get(player.entity, Avatar.class), player.simulation, player.entity))
                .toList();
    }

    Zone zoneNamed(String name) {
        List<String> names =
                zones.stream().map(zone -> zone.simulation().name()).toList();
        if (!names.contains(name)) {
            throw new IllegalArgumentException(
                    "The server has no zone '" + name + "'. " + Spelling.advice(name, names));
        }
        return zones.get(names.indexOf(name));
    }

    void transfer(String account, String zone, Position place) {
        Player player = byAccount.get(account);
        if (player == null) {
            throw new IllegalArgumentException("The server has no player '" + account + "'");
        } else if (!Float.isFinite(place.x() + place.y() + place.z())) {
            throw new IllegalArgumentException("A player cannot go to " + place);
        }
        moves.putIfAbsent(player, new Move(zoneNamed(zone), place));
    }

    void kick(String account, String reason) {
        Player player = byAccount.get(account);
        if (player != null && player.session != null) {
            player.session.connection.end(reason);
        }
    }

    void comeAndGo(Listener listener, long step) {
        for (int i = online.size() - 1; i >= 0; i--) {
            String ending = requireNonNull(online.get(i).session).connection.ending();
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
        if (store != null && !lingering.isEmpty() && step - lingering.getFirst().leftAt >= lingerSteps) {
            putAway(lingering.removeFirst(), store);
        }
        replaceDespawned();
    }

    void afterStep() {
        while (!moves.isEmpty()) {
            Player player = moves.keySet().iterator().next();
            move(player, requireNonNull(moves.remove(player)));
        }
        replaceDespawned();
    }

    private void findSaved(Simulation simulation) {
        simulation.query(Filter.with(Avatar.class)).forEach(entity -> {
            Avatar saved = simulation.get(entity, Avatar.class);
            Player player = new Player(saved.account(), saved.networkId(), zoneNamed(saved.zone()), simulation, entity);
            byAccount.put(player.account, player);
            nextNetworkId = Math.max(nextNetworkId, player.networkId + 2);
            player.label();
            if (store != null && player.isInZone()) {
                lingering.add(player);
            }
        });
        // An ID that still owns something is not given out again.
        OwnedByLookup owners = simulation.access(OwnedByLookup.class);
        simulation
                .query(Filter.with(OwnedBy.class))
                .forEach(entity -> nextNetworkId = Math.max(nextNetworkId, (owners.player(entity) | 1) + 2));
    }

    private void hear(Zone from, TransferPlayerView asked) {
        Simulation zone = from.simulation();
        try {
            if (zone.isAlive(asked.avatar())) {
                transfer(
                        zone.get(asked.avatar(), Avatar.class).account(),
                        asked.zone(),
                        new Position(asked.x(), asked.y(), asked.z()));
            }
        } catch (IllegalArgumentException e) {
            LOG.log(Level.WARNING, "A transfer from '" + zone.name() + "' is ignored: " + e.getMessage());
        }
    }

    private void arrive(Connection connection, long step) {
        Player player = byAccount.get(connection.account());
        if (player != null && player.session != null) {
            player.session.connection.end("this player has connected again");
            leave(player, "it has connected again", step);
        }
        if (online.size() >= limits.players() || (player == null && byAccount.size() >= limits.accounts())) {
            connection.end("the server is full");
            return;
        } else if (player == null) {
            player = new Player(
                    connection.account(),
                    nextNetworkId,
                    zones.getFirst(),
                    zones.getFirst().simulation(),
                    Entities.NONE);
            nextNetworkId += 2;
            byAccount.put(player.account, player);
        }
        lingering.remove(player);
        online.add(player);
        Session session = new Session(connection, player.networkId, schema);
        player.session = session;
        if (player.isAlive()) {
            player.moveTo(player.zone.simulation());
            settle(player);
        } else {
            spawn(player);
        }
        player.zone.add(session, player.entity);
        LOG.log(Level.INFO, "'" + player.account + "' has joined");
    }

    private void leave(Player player, String reason, long step) {
        player.zone.remove(requireNonNull(player.session));
        player.session = null;
        player.leftAt = step;
        online.remove(player);
        if (store != null) {
            lingering.add(player);
        }
        if (player.isAlive()) {
            player.label();
            player.simulation.emitter(PlayerLeftEmitter.class).emit(player.entity, reason);
        }
        LOG.log(Level.INFO, "'" + player.account + "' has left: " + reason);
    }

    private static void putAway(Player player, Simulation store) {
        if (player.isAlive()) {
            player.moveTo(store);
        }
    }

    private void move(Player player, Move move) {
        if (!player.isAlive()) {
            return;
        }
        Zone from = player.zone;
        boolean isInZone = player.isInZone();
        player.moveTo(isInZone ? move.zone().simulation() : player.simulation);
        player.zone = move.zone();
        if (player.simulation.has(player.entity, Position.class)) {
            player.simulation.set(player.entity, move.place());
        }
        player.label();
        if (isInZone && !from.equals(player.zone)) {
            avatars.arrive(player.simulation, player.entity);
            if (player.session != null) {
                from.remove(player.session);
                player.zone.add(player.session, player.entity);
            }
        }
    }

    private void replaceDespawned() {
        for (int i = 0; i < online.size(); i++) {
            Player player = online.get(i);
            if (!player.isAlive()) {
                spawn(player);
                requireNonNull(player.session).avatar = player.entity;
            }
        }
    }

    private void spawn(Player player) {
        player.simulation = player.zone.simulation();
        player.entity = avatars.spawn(player.simulation, player.account);
        Class<?> type = player.simulation.classOf(player.entity);
        if (!schema.protocol().entityClasses().contains(type)) {
            throw new IllegalStateException(
                    "An avatar is a " + type.getSimpleName() + ". Add that class to the protocol's entities.");
        }
        settle(player);
    }

    private void settle(Player player) {
        player.label();
        avatars.arrive(player.simulation, player.entity);
    }
}
