package dev.colonnade.world.internal.sky.model;

import dev.colonnade.world.internal.Limit;

/** What the sky's settings may be, in files and in code alike. */
public final class SkyLimits {
    public static final Limit YEAR = new Limit(1, 1_000_000);
    public static final Limit DAYS_PER_YEAR = new Limit(1, 10_000);
    public static final Limit MOON_DAYS = new Limit(0.01, 1_000_000);
    public static final Limit DAY_MINUTES = new Limit(0.01, 1_000_000);
    public static final Limit QUARTER_TURN = Limit.radians(-1.5708, 1.5708);
    public static final Limit AXIAL_TILT = Limit.radians(0, 1.5);
    public static final Limit WIND_SPEED = new Limit(0, 100);
    public static final Limit CLOUD_SIZE = new Limit(0.1, 10);
    public static final Limit BODY_SIZE = new Limit(0.001, 1.5);
    public static final Limit MAGNITUDE = new Limit(-1.5, 7);
    public static final Limit WARMTH = new Limit(-1, 1);
    public static final Limit STAR_COUNT = new Limit(0, 30_000);
    public static final Limit FACTOR = new Limit(0, 100);
    public static final Limit SECONDS = new Limit(0, 1_000_000);
    public static final Limit SHOW_SECONDS = new Limit(0.1, 1_000_000);
    public static final Limit UPDATE_SECONDS = new Limit(0.1, 3600);

    /** Nearly full, and so up from before dusk until the small hours. */
    public static final float USUAL_MOON_PHASE = 0.42f;

    private SkyLimits() {}

    /** With 1 as 0. */
    public static double timeOfDay(String key, double time) {
        if (!(time >= 0 && time <= 1)) {
            throw new IllegalArgumentException("'" + key + "' " + Limit.SHARE + ", not " + time);
        }
        return time % 1;
    }

    public static void name(String name) {
        if (name.isBlank()) {
            throw new IllegalArgumentException("Whatever is in the sky needs a name");
        }
    }

    public static void count(String what, int count, int max) {
        if (count > max) {
            throw new IllegalArgumentException("A sky has at most " + max + " " + what + ", not " + count);
        }
    }
}
