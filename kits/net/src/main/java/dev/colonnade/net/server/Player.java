package dev.colonnade.net.server;

import dev.colonnade.net.Avatar;
import dev.colonnade.simulation.Simulation;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One account that the server keeps, and where its avatar is. */
final class Player {
    final String account;
    final long networkId;

    /** The one that it is in, or is to come back to. */
    Zone zone;

    /** That zone's, or the store of those who are away. */
    Simulation simulation;

    long entity;

    @Nullable
    Session session;

    /** The server's step at which its connection ended. */
    long leftAt;

    Player(String account, long networkId, Zone zone, Simulation simulation, long entity) {
        this.account = account;
        this.networkId = networkId;
        this.zone = zone;
        this.simulation = simulation;
        this.entity = entity;
    }

    boolean isAlive() {
        return simulation.isAlive(entity);
    }

    boolean isInZone() {
        return simulation.equals(zone.simulation());
    }

    /** Writes down what a save needs to find this player again. */
    void label() {
        simulation.add(entity, new Avatar(account, networkId, zone.simulation().name(), session != null));
    }

    /** The original goes only once the copy is whole, and nothing runs or is saved between the two. */
    void moveTo(Simulation other) {
        if (!other.equals(simulation)) {
            long copy = other.copyFrom(simulation, new long[] {entity}, List.of())[0];
            simulation.despawn(entity);
            simulation = other;
            entity = copy;
        }
    }
}
