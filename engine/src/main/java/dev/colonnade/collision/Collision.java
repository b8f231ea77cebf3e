package dev.colonnade.collision;

import dev.colonnade.collision.internal.CollisionLayers;
import dev.colonnade.ecs.State;

/**
 * Says what an entity collides with. Two collide if each one's layer is in the other's mask.
 *
 * @param collisionLayer from 0 to 15
 * @param collisionMask bit n stands for layer n
 * @param reportsCollisions whether the entity is sent {@link CollisionEvents}
 */
@State
public record Collision(int collisionLayer, int collisionMask, boolean reportsCollisions) {
    /** How many layers there are. */
    public static final int LAYERS = CollisionLayers.COUNT;

    /** The mask of every layer. */
    public static final int ALL_LAYERS = CollisionLayers.ALL;

    public static final Collision DEFAULTS = new Collision(0, ALL_LAYERS, false);

    /**
     * The mask of these layers.
     *
     * @throws IllegalArgumentException unless each is from 0 to 15
     */
    public static int maskOf(int... layers) {
        int mask = 0;
        for (int layer : layers) {
            CollisionLayers.check(layer, 0);
            mask |= 1 << layer;
        }
        return mask;
    }
}
