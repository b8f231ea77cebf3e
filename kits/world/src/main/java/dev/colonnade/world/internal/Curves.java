package dev.colonnade.world.internal;

/** Small functions that have the same bits everywhere. */
public final class Curves {
    private Curves() {}

    /** By its series, since {@link StrictMath#sin} makes garbage until the JIT compiler has been over it. */
    public static double sin(double radians) {
        double halfTurns = Math.rint(radians / Math.PI);
        double x = radians - halfTurns * Math.PI;
        double sum = 1;
        for (int n = 17; n > 1; n -= 2) {
            sum = 1 - sum * x * x / (n * (n - 1));
        }
        return halfTurns % 2 == 0 ? x * sum : -x * sum;
    }

    public static double cos(double radians) {
        return sin(radians + Math.PI / 2);
    }

    /** From 0 up to 1. */
    public static double fraction(double turns) {
        double rest = turns - Math.floor(turns);
        return rest < 1 ? rest : 0;
    }

    /** From 0 at one edge, smoothly to 1 at the other, which may be the lower or the same. */
    public static float smooth(double from, double to, double at) {
        float share = from == to ? (at >= to ? 1 : 0) : (float) Math.clamp((at - from) / (to - from), 0, 1);
        return share * share * (3 - 2 * share);
    }

    public static float mix(float from, float to, float share) {
        return from + (to - from) * share;
    }
}
