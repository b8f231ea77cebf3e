package dev.colonnade.net.server;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Filter;
import dev.colonnade.net.Avatar;
import dev.colonnade.net.OwnedBy;
import dev.colonnade.net.OwnedByLookup;
import dev.colonnade.net.internal.Schema;
import dev.colonnade.simulation.Simulation;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The accounts that a server keeps, connected or not. A save has them as the {@link Avatar} of their entities. */
final class Roster {
    private final Zones zones;
    private final int intents;
    private final Map<String, Player> byAccount = new HashMap<>();
    private long nextNetworkId = 1;

    Roster(List<Simulation> resumed, Zones zones, Schema schema) {
        this.zones = zones;
        intents = schema.intents().size();
        resumed.forEach(this::findSaved);
    }

    int size() {
        return byAccount.size();
    }

    @Nullable
    Player find(String account) {
        return byAccount.get(account);
    }

    /** A new player, who is to start in the first zone and has no avatar yet. */
    Player add(String account) {
        Zone first = zones.all().getFirst();
        return keep(new Player(account, nextNetworkId, first, first.simulation(), Entities.NONE, intents));
    }

    /** Those that have an avatar, in the order in which they first joined. */
    Stream<Player> alive() {
        return byAccount.values().stream()
                .filter(Player::isAlive)
                .sorted(Comparator.comparingLong(player -> player.networkId));
    }

    private Player keep(Player player) {
        byAccount.put(player.account, player);
        nextNetworkId = Math.max(nextNetworkId, player.networkId + 2);
        return player;
    }

    private void findSaved(Simulation simulation) {
        simulation.query(Filter.with(Avatar.class)).forEach(entity -> {
            Avatar saved = simulation.get(entity, Avatar.class);
            Zone zone = zones.named(saved.zone());
            keep(new Player(saved.account(), saved.networkId(), zone, simulation, entity, intents))
                    .label();
        });
        // An ID that still owns something is not given out again.
        OwnedByLookup owners = simulation.access(OwnedByLookup.class);
        simulation
                .query(Filter.with(OwnedBy.class))
                .forEach(entity -> nextNetworkId = Math.max(nextNetworkId, (owners.player(entity) | 1) + 2));
    }
}
