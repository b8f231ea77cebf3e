package dev.colonnade.collision;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.EntityRef;
import dev.colonnade.ecs.event.Event;
import dev.colonnade.scene.Vector3;

/**
 * The events of a collision. Each of the two entities that asks for them is sent its own, in which it is {@code entity}.
 * A step's ends come before its starts, ends in the order of their starts, and starts in the spawn order of their pairs.
 */
public final class CollisionEvents {

    /**
     * They have come to touch.
     *
     * @param other {@link Entities#NONE} for a collider that is no entity
     * @param otherId the other's ID, or the name of such a collider
     * @param point where they touch, in the world
     * @param normal the direction in which {@code entity} is pushed, of length 1
     * @param impulse what it takes to stop their approach and bounce them, in newton seconds; 0 if either is not solid
     */
    @Event("collision:start")
    public record CollisionStart(
            @EntityRef long entity,
            @EntityRef long other,
            String entityId,
            String otherId,
            Vector3 point,
            Vector3 normal,
            float impulse) {}

    /** They have parted, or one is gone. The IDs name a dead entity too. */
    @Event("collision:end")
    public record CollisionEnd(
            @EntityRef long entity, @EntityRef long other, String entityId, String otherId) {}

    private CollisionEvents() {}
}
