package dev.colonnade.world.internal.limit;

import dev.colonnade.world.internal.Limit;

/** What the settings of planets and suns may be. */
public final class SpaceLimits {
    public static final Limit RADIUS = new Limit(0.01, 1e9);
    public static final Limit PLACE = new Limit(-1e9, 1e9);
    public static final Limit PERIOD = new Limit(-1e9, 1e9);
    public static final Limit RESOLUTION = new Limit(16, 4096);
    public static final Limit RINGS = new Limit(1.4, 10);
    public static final Limit INTENSITY = new Limit(0, 100);
    public static final int BODIES = 256;
    public static final long PIXELS = 4 * pixelsOf(4096);
    public static final String TOO_MANY =
            "must be at most 256, with no more pixels than 64 have at a resolution of 1024. Lower their 'resolution'.";

    private SpaceLimits() {}

    public static long pixelsOf(int resolution) {
        return (long) resolution * (resolution / 2);
    }
}
