package dev.colonnade.physics;

import dev.colonnade.collision.Collision;
import dev.colonnade.collision.internal.CollisionLayers;
import dev.colonnade.physics.body.Body;
import dev.colonnade.physics.internal.Ranges;
import dev.colonnade.physics.shape.Part;
import dev.colonnade.scene.WorldOrigin;

/**
 * A collider that stands still and is no entity, such as a level's floor.
 *
 * @param part where it lies in the world, wherever the {@link WorldOrigin} is. Events and hits give its name.
 */
public record StaticCollider(Part part, float friction, float restitution, int collisionLayer, int collisionMask) {
    public StaticCollider {
        Ranges.checkSurface(friction, restitution);
        CollisionLayers.check(collisionLayer, collisionMask);
    }

    /** With the surface and the layers that a body has by default. */
    public static StaticCollider of(Part part) {
        return new StaticCollider(part, Body.DEFAULTS.friction(), Body.DEFAULTS.restitution(), 0, Collision.ALL_LAYERS);
    }

    public StaticCollider withFriction(float friction) {
        return new StaticCollider(part, friction, restitution, collisionLayer, collisionMask);
    }

    public StaticCollider withRestitution(float restitution) {
        return new StaticCollider(part, friction, restitution, collisionLayer, collisionMask);
    }

    public StaticCollider withCollisionLayer(int collisionLayer) {
        return new StaticCollider(part, friction, restitution, collisionLayer, collisionMask);
    }

    public StaticCollider withCollisionMask(int collisionMask) {
        return new StaticCollider(part, friction, restitution, collisionLayer, collisionMask);
    }
}
