package dev.colonnade.steering.internal;

import dev.colonnade.storage.column.BooleanColumnView;
import dev.colonnade.storage.column.FloatColumn;
import dev.colonnade.storage.column.FloatColumnView;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.Arrays;

/**
 * Loops over a chunk's worth of values. Most are short and have no branch, which is what lets the JIT compiler vectorise it, and
 * so these need no vector twins.
 */
final class Lanes {
    /** Added to divisors, so that nothing divided by nothing is nothing. */
    static final float TINY = 1e-20f;

    private Lanes() {}

    static void load(FloatColumnView column, float[] into) {
        MemorySegment.copy(column.segment(), ValueLayout.JAVA_FLOAT, 0, into, 0, column.rows());
    }

    static void load(BooleanColumnView column, byte[] into) {
        MemorySegment.copy(column.segment(), ValueLayout.JAVA_BYTE, 0, into, 0, column.rows());
    }

    static void store(float[] values, FloatColumn column) {
        MemorySegment.copy(values, 0, column.writableSegment(), ValueLayout.JAVA_FLOAT, 0, column.rows());
    }

    static void subtract(float[] values, float[] amounts, int count) {
        for (int i = 0; i < count; i++) {
            values[i] -= amounts[i];
        }
    }

    static void multiply(float[] values, float[] factors, int count) {
        for (int i = 0; i < count; i++) {
            values[i] *= factors[i];
        }
    }

    static void addScaled(float[] values, float[] amounts, float factor, int count) {
        for (int i = 0; i < count; i++) {
            values[i] += amounts[i] * factor;
        }
    }

    static void addProduct(float[] values, float[] amounts, float[] factors, int count) {
        for (int i = 0; i < count; i++) {
            values[i] += amounts[i] * factors[i];
        }
    }

    static void addSquaredDifference(float[] sums, float[] ones, float[] others, int count) {
        for (int i = 0; i < count; i++) {
            sums[i] += (ones[i] - others[i]) * (ones[i] - others[i]);
        }
    }

    static void length(float[] x, float[] y, float[] z, float[] lengths, int count) {
        for (int i = 0; i < count; i++) {
            lengths[i] = (float) Math.sqrt(x[i] * x[i] + y[i] * y[i] + z[i] * z[i]);
        }
    }

    /** Replaces each length with the factor that brings it down to a limit times a scale, or with 1. */
    static void factorToLimit(float[] lengths, float[] limits, float scale, int count) {
        for (int i = 0; i < count; i++) {
            lengths[i] = Math.min(1, limits[i] * scale / (lengths[i] + TINY));
        }
    }

    /** Whether a chunk's flags all have this value, which lets a stage skip its loop over the rows. */
    static boolean allAre(int flag, byte[] flags, int count) {
        return flags[0] == flag && Arrays.equals(flags, 0, count - 1, flags, 1, count);
    }

    /** Whether any is not zero. */
    static boolean any(float[] values, int count) {
        for (int i = 0; i < count; i++) {
            if (values[i] != 0) {
                return true;
            }
        }
        return false;
    }
}
