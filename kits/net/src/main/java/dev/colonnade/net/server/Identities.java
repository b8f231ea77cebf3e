package dev.colonnade.net.server;

import dev.colonnade.ecs.Entities;
import dev.colonnade.net.AvatarLookup;
import dev.colonnade.net.OwnedByLookup;
import dev.colonnade.scene.PositionLookup;
import dev.colonnade.simulation.Simulation;
import java.util.function.LongUnaryOperator;
import org.joml.Vector3d;

/**
 * Who a zone's entities are to clients. As a function it gives an entity's network ID: an odd number that a player keeps in every
 * zone, twice the serial number of any other entity, or 0 for a dead one.
 */
final class Identities implements LongUnaryOperator {
    private final Simulation zone;
    private final AvatarLookup avatars;
    private final OwnedByLookup owners;
    private final PositionLookup positions;

    Identities(Simulation zone) {
        this.zone = zone;
        avatars = zone.access(AvatarLookup.class);
        owners = zone.access(OwnedByLookup.class);
        positions = zone.access(PositionLookup.class);
    }

    @Override
    public long applyAsLong(long entity) {
        return !zone.isAlive(entity) ? 0 : avatars.has(entity) ? avatars.networkId(entity) : 2 * zone.serial(entity);
    }

    /** The network ID of the player whose own it is, or 0. */
    long ownerOf(long entity) {
        for (long at = entity; zone.isAlive(at); at = zone.parentOf(at)) {
            if (avatars.has(at)) {
                return avatars.networkId(at);
            } else if (owners.has(at)) {
                return owners.player(at);
            }
        }
        return 0;
    }

    /** The ancestor whose position is the entity's place in the zone. */
    static long rootOf(Simulation zone, long entity) {
        long root = entity;
        while (zone.parentOf(root) != Entities.NONE) {
            root = zone.parentOf(root);
        }
        return root;
    }

    /** Between their roots. What has no position is everywhere, and what has one that is not a number is nowhere. */
    double distance(long one, long other) {
        long from = rootOf(zone, one);
        long to = rootOf(zone, other);
        if (!positions.has(from) || !positions.has(to)) {
            return 0;
        }
        double distance = Vector3d.distance(
                positions.x(from),
                positions.y(from),
                positions.z(from),
                positions.x(to),
                positions.y(to),
                positions.z(to));
        return Double.isNaN(distance) ? Double.MAX_VALUE : distance;
    }
}
