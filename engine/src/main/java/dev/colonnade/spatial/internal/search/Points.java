package dev.colonnade.spatial.internal.search;

import dev.colonnade.spatial.internal.base.Capacity;
import java.util.Arrays;

/**
 * Entities and their positions. Each point's values lie together, because a search reads a few short runs of points from
 * anywhere in memory.
 *
 * <pre>
 * int   0  1  2   3          4
 *       x  y  z   handle low, high
 * </pre>
 */
final class Points {
    private static final int INTS = 5;

    private int[] values = {};

    /** Makes room for points below {@code count}, and keeps those that are there. */
    void reserve(int count) {
        if (count > values.length / INTS) {
            values = Arrays.copyOf(values, Math.multiplyExact(INTS, Capacity.atLeast(count)));
        }
    }

    void set(int point, long entity, float x, float y, float z) {
        int at = INTS * point;
        values[at] = Float.floatToRawIntBits(x);
        values[at + 1] = Float.floatToRawIntBits(y);
        values[at + 2] = Float.floatToRawIntBits(z);
        values[at + 3] = (int) entity;
        values[at + 4] = (int) (entity >>> 32);
    }

    void set(int point, Points source, int sourcePoint) {
        int[] from = source.values;
        int[] to = values;
        for (int i = 0; i < INTS; i++) {
            to[INTS * point + i] = from[INTS * sourcePoint + i];
        }
    }

    void copyRange(Points source, int begin, int end) {
        System.arraycopy(source.values, INTS * begin, values, INTS * begin, INTS * (end - begin));
    }

    float coordinate(int point, int axis) {
        return Float.intBitsToFloat(values[INTS * point + axis]);
    }

    float x(int point) {
        return coordinate(point, 0);
    }

    float y(int point) {
        return coordinate(point, 1);
    }

    float z(int point) {
        return coordinate(point, 2);
    }

    long entity(int point) {
        return (long) values[INTS * point + 4] << 32 | Integer.toUnsignedLong(values[INTS * point + 3]);
    }

    /**
     * In doubles, where no distance between floats overflows or rounds to zero. The terms are added in the order in which
     * {@link NearestScan} adds its lower bounds, so rounding never lifts a bound above a distance.
     */
    double distanceSquared(int point, double x, double y, double z) {
        double dx = x(point) - x;
        double dy = y(point) - y;
        double dz = z(point) - z;
        return dy * dy + dz * dz + dx * dx;
    }
}
