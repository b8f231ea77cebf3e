package dev.colonnade.net.server;

import dev.colonnade.ecs.Entities;
import dev.colonnade.net.Avatar;
import dev.colonnade.scene.Position;
import dev.colonnade.simulation.Simulation;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One account that the server keeps, and where its avatar is. */
final class Player {
    final String account;
    final long networkId;

    /** By intent, the server's second from which the past use of it no longer counts. Connecting anew does not clear it. */
    final double[] rested;

    /** The one that it is in, or is to come back to. */
    Zone zone;

    /** That zone's, or the store of those who are away. */
    Simulation simulation;

    long entity;

    @Nullable
    Session session;

    /** The server's step at which its connection ended. */
    long leftAt;

    Player(String account, long networkId, Zone zone, Simulation simulation, long entity, int intents) {
        rested = new double[intents];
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
            standAlone();
            long copy = other.copyFrom(simulation, new long[] {entity}, List.of())[0];
            simulation.despawn(entity);
            simulation = other;
            entity = copy;
        }
    }

    /** Readies an avatar that has just come into its zone. */
    void settle(Avatars avatars) {
        label();
        zone.noteAvatar();
        avatars.arrive(simulation, entity);
    }

    /** Gets off what it rides, and sets down the players that it carries, who would otherwise be copied with it. */
    private void standAlone() {
        long root = Identities.rootOf(simulation, entity);
        Deque<Long> family = new ArrayDeque<>(List.of(entity));
        while (!family.isEmpty()) {
            for (long child : simulation.childrenOf(family.remove())) {
                if (simulation.has(child, Avatar.class)) {
                    setDown(child, root);
                } else {
                    family.add(child);
                }
            }
        }
        setDown(entity, root);
    }

    /** A child's position is from its parent, so it takes the family's place. */
    private void setDown(long avatar, long root) {
        simulation.setParent(avatar, Entities.NONE);
        if (simulation.has(avatar, Position.class) && simulation.has(root, Position.class)) {
            simulation.set(avatar, simulation.get(root, Position.class));
        }
    }
}
