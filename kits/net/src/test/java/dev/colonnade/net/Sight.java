package dev.colonnade.net;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Filter;
import dev.colonnade.net.Meadow.Drift;
import dev.colonnade.net.Meadow.Fleece;
import dev.colonnade.net.Meadow.Hero;
import dev.colonnade.net.Meadow.Leash;
import dev.colonnade.net.Meadow.Link;
import dev.colonnade.net.Meadow.Purse;
import dev.colonnade.net.Meadow.Trap;
import dev.colonnade.net.client.NetClient;
import dev.colonnade.net.server.NetServer;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.Rotation;
import dev.colonnade.simulation.Simulation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.LongUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** A plain model of what one player of the {@link Meadow} should see, from the rules in the manual. */
final class Sight {
    /** An entity as a client is to have it, with network IDs for entities. */
    record View(
            Class<?> type,
            long parent,
            @Nullable Position position,
            @Nullable Rotation rotation,
            @Nullable Fleece fleece,
            @Nullable Drift drift,
            @Nullable Purse purse,
            List<Long> leash) {}

    private Set<Long> seen = Set.of();

    static List<Long> entitiesOf(Simulation simulation) {
        List<Long> all = new ArrayList<>();
        simulation.query(Filter.with()).forEach(all::add);
        all.sort(Comparator.comparingLong(simulation::serial));
        return all;
    }

    static Map<Long, View> of(NetClient client) {
        Simulation replicas = client.replicas().orElseThrow();
        LongUnaryOperator ids =
                entity -> entity == Entities.NONE ? 0 : replicas.isAlive(entity) ? client.networkIdOf(entity) : -1;
        Map<Long, View> views = new TreeMap<>();
        for (long entity : entitiesOf(replicas)) {
            views.put(
                    ids.applyAsLong(entity),
                    view(
                            replicas,
                            entity,
                            ids,
                            find(replicas, entity, Fleece.class),
                            find(replicas, entity, Purse.class)));
        }
        return views;
    }

    /** Call it once for each update, since what was seen last time is seen from farther. */
    Map<Long, View> expect(NetServer server, NetServer.Member player) {
        Simulation zone = player.simulation();
        seen = entitiesOf(zone).stream()
                .filter(entity -> sees(zone, player.entity(), entity))
                .collect(Collectors.toSet());
        LongUnaryOperator ids = entity -> seen.contains(entity) ? server.networkIdOf(zone.name(), entity) : 0;
        Map<Long, View> views = new TreeMap<>();
        for (long entity : seen) {
            Fleece fleece = find(zone, entity, Fleece.class);
            Purse purse = find(zone, entity, Purse.class);
            if (purse != null && ownerOf(zone, entity) != player.avatar().networkId()) {
                purse = zone.classOf(entity) == Hero.class ? new Purse(0, List.of()) : null;
            }
            Fleece shared = fleece == null ? null : new Fleece(fleece.wool(), Fleece.DEFAULTS.secretAge());
            views.put(ids.applyAsLong(entity), view(zone, entity, ids, shared, purse));
        }
        return views;
    }

    private boolean sees(Simulation zone, long avatar, long entity) {
        if (zone.classOf(entity) == Trap.class) {
            return false;
        } else if (entity == avatar) {
            return true;
        } else if (zone.parentOf(entity) != Entities.NONE) {
            return sees(zone, avatar, zone.parentOf(entity));
        }
        long root = avatar;
        while (zone.parentOf(root) != Entities.NONE) {
            root = zone.parentOf(root);
        }
        Position eye = find(zone, root, Position.class);
        Position at = find(zone, entity, Position.class);
        return at == null
                || (eye != null && Math.hypot(at.x() - eye.x(), at.z() - eye.z()) <= (seen.contains(entity) ? 22 : 20));
    }

    private static long ownerOf(Simulation zone, long entity) {
        if (entity == Entities.NONE) {
            return 0;
        } else if (zone.has(entity, Avatar.class)) {
            return zone.get(entity, Avatar.class).networkId();
        }
        return zone.has(entity, OwnedBy.class)
                ? zone.get(entity, OwnedBy.class).player()
                : ownerOf(zone, zone.parentOf(entity));
    }

    private static View view(
            Simulation in, long entity, LongUnaryOperator ids, @Nullable Fleece fleece, @Nullable Purse purse) {
        Leash leash = find(in, entity, Leash.class);
        List<Long> named = leash == null
                ? List.of()
                : LongStream.concat(
                                LongStream.of(leash.to()), leash.herd().stream().mapToLong(Link::sheep))
                        .map(ids)
                        .boxed()
                        .toList();
        return new View(
                in.classOf(entity),
                ids.applyAsLong(in.parentOf(entity)),
                find(in, entity, Position.class),
                find(in, entity, Rotation.class),
                fleece,
                find(in, entity, Drift.class),
                purse,
                named);
    }

    private static <R extends Record> @Nullable R find(Simulation in, long entity, Class<R> type) {
        return in.has(entity, type) ? in.get(entity, type) : null;
    }
}
