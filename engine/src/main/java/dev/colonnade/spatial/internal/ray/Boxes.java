package dev.colonnade.spatial.internal.ray;

import dev.colonnade.spatial.internal.base.Capacity;
import java.util.Arrays;

/** Axis-aligned boxes, each as six floats: the least x, y and z, and then the greatest. */
final class Boxes {
    static final int MAX = 3;
    private static final int FLOATS = 6;

    private float[] values = {};

    /** Makes room for boxes below {@code count}, and keeps those that are there. */
    void reserve(int count) {
        if (count > values.length / FLOATS) {
            values = Arrays.copyOf(values, Math.multiplyExact(FLOATS, Capacity.atLeast(count)));
        }
    }

    /** {@code side} is an axis for the least coordinate, or that plus {@link #MAX} for the greatest. */
    float get(int box, int side) {
        return values[FLOATS * box + side];
    }

    double center(int box, int axis) {
        return 0.5 * ((double) get(box, axis) + get(box, MAX + axis));
    }

    double halfSize(int box, int axis) {
        return 0.5 * ((double) get(box, MAX + axis) - get(box, axis));
    }

    void set(int box, int axis, float min, float max) {
        values[FLOATS * box + axis] = min;
        values[FLOATS * box + MAX + axis] = max;
    }

    void copy(int box, Boxes source, int sourceBox) {
        for (int side = 0; side < FLOATS; side++) {
            values[FLOATS * box + side] = source.get(sourceBox, side);
        }
    }

    /** Grows a box to hold another. */
    void include(int box, Boxes source, int sourceBox) {
        for (int axis = 0; axis < MAX; axis++) {
            set(
                    box,
                    axis,
                    Math.min(get(box, axis), source.get(sourceBox, axis)),
                    Math.max(get(box, MAX + axis), source.get(sourceBox, MAX + axis)));
        }
    }
}
