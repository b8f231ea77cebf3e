package dev.colonnade.animation.internal.play;

import static java.lang.foreign.ValueLayout.JAVA_FLOAT;
import static java.lang.foreign.ValueLayout.JAVA_INT;

import dev.colonnade.storage.column.FloatColumn;
import dev.colonnade.storage.column.FloatColumnView;
import dev.colonnade.storage.column.IntColumn;
import dev.colonnade.storage.column.IntColumnView;
import java.lang.foreign.MemorySegment;

/** Moves whole columns to and from arrays, over which a loop with branches is several times as fast. */
final class Bulk {
    private Bulk() {}

    static void load(FloatColumnView column, float[] values) {
        MemorySegment.copy(column.segment(), JAVA_FLOAT, 0, values, 0, column.rows());
    }

    static void load(IntColumnView column, int[] values) {
        MemorySegment.copy(column.segment(), JAVA_INT, 0, values, 0, column.rows());
    }

    static void store(float[] values, FloatColumn column) {
        MemorySegment.copy(values, 0, column.writableSegment(), JAVA_FLOAT, 0, column.rows());
    }

    static void store(int[] values, IntColumn column) {
        MemorySegment.copy(values, 0, column.writableSegment(), JAVA_INT, 0, column.rows());
    }
}
