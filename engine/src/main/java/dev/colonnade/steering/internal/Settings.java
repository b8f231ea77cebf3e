package dev.colonnade.steering.internal;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Rows;
import dev.colonnade.steering.Agent;
import dev.colonnade.storage.column.FloatColumnView;
import dev.colonnade.storage.internal.Chunk;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;

/** Checks the numbers that a game gives its agents, as they are used. */
final class Settings {
    private static final float MAX = Agent.MAX_SETTING;

    private static final int MAX_BITS = Float.floatToRawIntBits(MAX);
    private static final ThreadLocal<int[]> BITS = ThreadLocal.withInitial(() -> new int[Chunk.CAPACITY]);

    private Settings() {}

    /** Copies a column whose values must be from 0 to {@link #MAX}. */
    static void load(FloatColumnView column, float[] into, String field, Rows rows, Entities entities) {
        check(column, field, rows, entities);
        Lanes.load(column, into);
    }

    static void check(FloatColumnView column, String field, Rows rows, Entities entities) {
        int count = rows.count();
        int[] bits = BITS.get();
        MemorySegment.copy(column.segment(), ValueLayout.JAVA_INT, 0, bits, 0, count);
        if (mayBeOutside(bits, count)) {
            for (int row = 0; row < count; row++) {
                var _ = get(column, row, field, rows, entities);
            }
        }
    }

    static float get(FloatColumnView column, int row, String field, Rows rows, Entities entities) {
        float value = column.get(row);
        if (!(value >= 0 && value <= MAX)) {
            throw new IllegalArgumentException("%s: %s must be from 0 to 1,000,000, not %s"
                    .formatted(entities.id(rows.entity(row)), field, value));
        }
        return value;
    }

    /** The bits of floats from 0 up are ordered as ints, and a loop over those with no exit is vectorised. */
    private static boolean mayBeOutside(int[] bits, int count) {
        int signs = 0;
        for (int i = 0; i < count; i++) {
            signs |= bits[i] | (MAX_BITS - bits[i]);
        }
        return signs < 0;
    }
}
