package dev.colonnade.world.internal.limit;

import dev.colonnade.world.internal.Limit;

/** What the settings of plants may be. */
public final class FoliageLimits {
    public static final int MAX_CLEARINGS = 10_000;

    public static final Limit HEALTH = new Limit(0.001, 1e9);
    public static final Limit CLUMP = new Limit(0.1, 10_000);
    public static final Limit RESPAWN = new Limit(0, 1e8);
    public static final Limit YIELD = new Limit(1, 1_000_000);

    private FoliageLimits() {}
}
