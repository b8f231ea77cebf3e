package dev.colonnade.world.internal.terrain;

/** The blends that the ground is made with. */
public final class Curves {
    private Curves() {}

    /** GLSL's {@code smoothstep}, whose edges may also fall, or be equal. */
    public static float ease(double from, double to, double at) {
        float share = from == to ? (at >= to ? 1 : 0) : (float) Math.clamp((at - from) / (to - from), 0, 1);
        return share * share * (3 - 2 * share);
    }

    public static float mix(float from, float to, float share) {
        return from + (to - from) * share;
    }
}
