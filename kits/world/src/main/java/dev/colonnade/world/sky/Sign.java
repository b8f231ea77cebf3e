package dev.colonnade.world.sky;

/** A twelfth of the year, from the start of spring. */
public enum Sign {
    ARIES,
    TAURUS,
    GEMINI,
    CANCER,
    LEO,
    VIRGO,
    LIBRA,
    SCORPIO,
    SAGITTARIUS,
    CAPRICORN,
    AQUARIUS,
    PISCES;

    /** By how many signs two lie apart. */
    private static final float[] HARMONIES = {1, 0, 0.5f, -0.5f, 0.75f, 0, -1};

    /** From 1 for the same sign to -1 for the opposite one. */
    @SuppressWarnings("EnumOrdinal") // The constants are in the year's order.
    public float harmonyWith(Sign other) {
        int apart = Math.abs(ordinal() - other.ordinal());
        return HARMONIES[Math.min(apart, 12 - apart)];
    }
}
