package dev.colonnade.collision;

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
    public static final int LAYERS = 16;
    public static final int ALL_LAYERS = (1 << LAYERS) - 1;
    public static final Collision DEFAULTS = new Collision(0, ALL_LAYERS, false);

    /** The mask of these layers. */
    public static int maskOf(int... layers) {
        int mask = 0;
        for (int layer : layers) {
            check(layer, 0);
            mask |= 1 << layer;
        }
        return mask;
    }

    /** Throws an {@link IllegalArgumentException} unless both are within the 16 layers. */
    public static void check(int layer, int mask) {
        if (layer < 0 || layer >= LAYERS) {
            throw new IllegalArgumentException("collisionLayer must be from 0 to 15, not " + layer);
        } else if ((mask & ~ALL_LAYERS) != 0) {
            throw new IllegalArgumentException("collisionMask must be from 0 to " + ALL_LAYERS + ", not " + mask);
        }
    }

    public static boolean collide(int layer, int mask, int otherLayer, int otherMask) {
        return (mask >> otherLayer & otherMask >> layer & 1) != 0;
    }
}
