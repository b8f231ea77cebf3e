package dev.colonnade.physics;

import dev.colonnade.collision.Collision;
import dev.colonnade.collision.internal.CollisionLayers;
import dev.colonnade.physics.body.Body;
import dev.colonnade.physics.internal.Ranges;
import dev.colonnade.physics.shape.Part;
import dev.colonnade.scene.WorldOrigin;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A collider that stands still and is no entity, such as a level's floor. */
public final class StaticCollider {
    private final Part part;
    private final float friction;
    private final float restitution;
    private final int collisionLayer;
    private final int collisionMask;

    private StaticCollider(Part part, float friction, float restitution, int collisionLayer, int collisionMask) {
        Ranges.checkSurface(friction, restitution);
        CollisionLayers.check(collisionLayer, collisionMask);
        this.part = part;
        this.friction = friction;
        this.restitution = restitution;
        this.collisionLayer = collisionLayer;
        this.collisionMask = collisionMask;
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

    /** Where it lies in the world, wherever the {@link WorldOrigin} is. Events and hits give its name. */
    public Part part() {
        return part;
    }

    public float friction() {
        return friction;
    }

    public float restitution() {
        return restitution;
    }

    public int collisionLayer() {
        return collisionLayer;
    }

    public int collisionMask() {
        return collisionMask;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof StaticCollider that
                && part.equals(that.part)
                && Float.compare(friction, that.friction) == 0
                && Float.compare(restitution, that.restitution) == 0
                && collisionLayer == that.collisionLayer
                && collisionMask == that.collisionMask;
    }

    @Override
    public int hashCode() {
        return Objects.hash(part, friction, restitution, collisionLayer, collisionMask);
    }

    @Override
    public String toString() {
        return "StaticCollider" + Arrays.asList(part, friction, restitution, collisionLayer, collisionMask);
    }
}
