package dev.colonnade.world.internal.limit;

import dev.colonnade.world.internal.Limit;

/** The numbers that the weather's settings may take. */
public final class WeatherLimits {
    public static final Limit TRANSITION = new Limit(0, 86_400);
    public static final Limit SPELL = new Limit(1, 1_000_000);
    public static final Limit WEIGHT = new Limit(0, 1_000_000);
    public static final Limit PER_MINUTE = new Limit(0, 120);
    public static final Limit REACH = new Limit(1, 10_000);

    private WeatherLimits() {}
}
