package dev.colonnade.world.internal.limit;

import dev.colonnade.world.internal.Limit;

/** The numbers that the water's settings may take. */
public final class WaterLimits {
    /** Each pixel that shows water considers them all. */
    public static final int MAX_LAKES = 32;

    public static final Limit RADIUS = new Limit(0.5, 10_000);
    /** Wide enough for any terrain, which is shaped to hold the lake. */
    public static final Limit LAKE_LEVEL = new Limit(-20_000, 20_000);

    public static final Limit DEPTH = new Limit(0.1, 1000);
    public static final Limit CLARITY = new Limit(0.05, 200);
    public static final Limit WAVE_HEIGHT = new Limit(0, 10);
    public static final Limit WAVE_LENGTH = new Limit(1, 128);
    public static final Limit FLOW_SPEED = new Limit(0, 20);
    public static final Limit TIDE = new Limit(0, 50);
    public static final Limit TIDE_PERIOD = new Limit(1, 1_000_000);

    private WaterLimits() {}
}
