package dev.colonnade.steering;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Rows;
import dev.colonnade.storage.column.FloatColumnView;

/** Checks the numbers that a game gives its agents, as they are used. */
final class Settings {
    /** Well below where squares and products of them overflow. */
    static final float MAX = 1_000_000;

    private Settings() {}

    /** Copies a column whose values must be from 0 to {@link #MAX}. */
    static void load(FloatColumnView column, float[] into, String field, Rows rows, Entities entities) {
        Lanes.load(column, into);
        int row = firstOutside(into, rows.count(), MAX);
        if (row >= 0) {
            throw refusal(into[row], field, rows.entity(row), entities);
        }
    }

    static float get(FloatColumnView column, int row, String field, Rows rows, Entities entities) {
        float value = column.get(row);
        if (!(value >= 0 && value <= MAX)) {
            throw refusal(value, field, rows.entity(row), entities);
        }
        return value;
    }

    /** The first value that is not from 0 to {@code max}, or -1. */
    static int firstOutside(float[] values, int count, float max) {
        // The bits of such floats are ordered as ints, and a loop with no exit is vectorised.
        int limit = Float.floatToRawIntBits(max);
        int signs = 0;
        for (int i = 0; i < count; i++) {
            int bits = Float.floatToRawIntBits(values[i]);
            signs |= bits | (limit - bits);
        }
        for (int i = 0; signs < 0 && i < count; i++) {
            if (!(values[i] >= 0 && values[i] <= max)) {
                return i;
            }
        }
        return -1;
    }

    private static IllegalArgumentException refusal(float value, String field, long entity, Entities entities) {
        return new IllegalArgumentException(
                "%s: %s must be from 0 to 1,000,000, not %s".formatted(entities.id(entity), field, value));
    }
}
