package dev.colonnade.particle.internal;

import static java.lang.foreign.ValueLayout.JAVA_FLOAT;

import java.lang.foreign.MemorySegment;

/** The loops over a {@link Flock}'s columns. */
final class FlightKernels {
    private FlightKernels() {}

    /** Along one axis. */
    static void glide(MemorySegment places, MemorySegment speeds, int count, Glide glide, float gravity) {
        float fall = gravity * glide.fall;
        float gain = gravity * glide.reach;
        for (int row = 0; row < count; row++) {
            float speed = speeds.getAtIndex(JAVA_FLOAT, row);
            places.setAtIndex(JAVA_FLOAT, row, places.getAtIndex(JAVA_FLOAT, row) + (speed * glide.reach + fall));
            speeds.setAtIndex(JAVA_FLOAT, row, speed * glide.keep + gain);
        }
    }

    static void addScaled(MemorySegment values, MemorySegment rates, int count, float seconds) {
        for (int row = 0; row < count; row++) {
            values.setAtIndex(
                    JAVA_FLOAT, row, values.getAtIndex(JAVA_FLOAT, row) + rates.getAtIndex(JAVA_FLOAT, row) * seconds);
        }
    }

    static void add(MemorySegment values, int count, float amount) {
        for (int row = 0; row < count; row++) {
            values.setAtIndex(JAVA_FLOAT, row, values.getAtIndex(JAVA_FLOAT, row) + amount);
        }
    }

    /** The first row from {@code from} on whose life is over, or else {@code count}. */
    static int nextDead(MemorySegment lives, int from, int count) {
        int row = from;
        while (row < count && lives.getAtIndex(JAVA_FLOAT, row) < 1) {
            row++;
        }
        return Math.min(row, count);
    }
}
