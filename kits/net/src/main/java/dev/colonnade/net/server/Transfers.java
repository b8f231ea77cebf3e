package dev.colonnade.net.server;

import static java.util.Objects.requireNonNull;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.event.Subscription;
import dev.colonnade.net.Avatar;
import dev.colonnade.net.TransferPlayerView;
import dev.colonnade.scene.Position;
import dev.colonnade.simulation.Simulation;
import java.lang.System.Logger.Level;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Collects a step's requests to move players between zones, and carries them out after it. */
final class Transfers implements AutoCloseable {
    private static final System.Logger LOG = System.getLogger(NetServer.class.getName());

    private record Move(Zone zone, Position place) {}

    private final Zones zones;
    private final Roster roster;
    private final Avatars avatars;
    private final Map<Player, Move> moves = new LinkedHashMap<>();
    private final List<Subscription> subscriptions;

    Transfers(Zones zones, Roster roster, Avatars avatars) {
        this.zones = zones;
        this.roster = roster;
        this.avatars = avatars;
        subscriptions = zones.all().stream()
                .map(Zone::simulation)
                .map(zone -> zone.bus().trace(TransferPlayerView.class, asked -> hear(zone, asked)))
                .toList();
    }

    void request(String account, String zone, Position place) {
        Player player = roster.find(account);
        if (player == null) {
            throw new IllegalArgumentException("The server has no player '" + account + "'");
        } else if (!Float.isFinite(place.x() + place.y() + place.z())) {
            throw new IllegalArgumentException("A player cannot go to " + place);
        }
        moves.putIfAbsent(player, new Move(zones.named(zone), place));
    }

    void carryOut() {
        while (!moves.isEmpty()) {
            Player player = moves.keySet().iterator().next();
            Move move = requireNonNull(moves.remove(player));
            if (player.isAlive()) {
                move(player, move);
            }
        }
    }

    @Override
    public void close() {
        subscriptions.forEach(Subscription::close);
    }

    private void hear(Simulation zone, TransferPlayerView asked) {
        try {
            if (zone.isAlive(asked.avatar())) {
                request(
                        zone.get(asked.avatar(), Avatar.class).account(),
                        asked.zone(),
                        new Position(asked.x(), asked.y(), asked.z()));
            }
        } catch (IllegalArgumentException e) {
            LOG.log(Level.WARNING, "A transfer from '" + zone.name() + "' is ignored: " + e.getMessage());
        }
    }

    private void move(Player player, Move move) {
        Zone from = player.zone;
        boolean isInZone = player.isInZone();
        player.moveTo(isInZone ? move.zone().simulation() : player.simulation);
        player.zone = move.zone();
        player.simulation.setParent(player.entity, Entities.NONE);
        if (player.simulation.has(player.entity, Position.class)) {
            player.simulation.set(player.entity, move.place());
        }
        if (!isInZone || from.equals(player.zone)) {
            player.label();
            return;
        }
        player.settle(avatars);
        if (player.session != null) {
            from.remove(player.session);
            player.zone.add(player.session, player.entity);
        }
    }
}
