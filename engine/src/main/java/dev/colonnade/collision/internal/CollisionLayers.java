package dev.colonnade.collision.internal;

/** The layers that things collide on, and the masks in which bit n stands for layer n. */
public final class CollisionLayers {
    public static final int COUNT = 16;
    public static final int ALL = (1 << COUNT) - 1;

    private CollisionLayers() {}

    /** Throws an {@link IllegalArgumentException} unless both are within the 16 layers. */
    public static void check(int layer, int mask) {
        if (layer < 0 || layer >= COUNT) {
            throw new IllegalArgumentException("collisionLayer must be from 0 to 15, not " + layer);
        } else if ((mask & ~ALL) != 0) {
            throw new IllegalArgumentException("collisionMask must be from 0 to " + ALL + ", not " + mask);
        }
    }

    public static boolean collide(int layer, int mask, int otherLayer, int otherMask) {
        return (mask >> otherLayer & otherMask >> layer & 1) != 0;
    }
}
