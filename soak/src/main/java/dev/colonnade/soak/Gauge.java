package dev.colonnade.soak;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.LongSupplier;

/** The readings of one thing that the process holds, each taken in the same state of the game. */
final class Gauge {
    /** Three to a third, so that each has a median. */
    static final int FEWEST_READINGS = 9;

    private final String name;
    private final long allowance;
    private final LongSupplier source;
    private final List<Long> readings = new ArrayList<>();

    /** {@code allowance} is the rise that still counts as level, since caches and compilers never quite stop. */
    Gauge(String name, long allowance, LongSupplier source) {
        this.name = name;
        this.allowance = allowance;
        this.source = source;
    }

    String name() {
        return name;
    }

    long read() {
        readings.add(source.getAsLong());
        return readings.getLast();
    }

    /** Compares the last third of the readings with the middle one. The first is the warm-up. */
    boolean isLevel() {
        return median(2) - median(1) <= allowance;
    }

    /** A gauge that reads nothing is broken, and would look level. */
    boolean hasSeenAnything() {
        return readings.stream().anyMatch(reading -> reading > 0);
    }

    String summary() {
        return String.format(
                Locale.ROOT,
                "%-16s %,10d %,10d %,10d   rise %,d of %,d allowed",
                name,
                median(0),
                median(1),
                median(2),
                median(2) - median(1),
                allowance);
    }

    private long median(int third) {
        List<Long> part = readings.subList(third * readings.size() / 3, (third + 1) * readings.size() / 3).stream()
                .sorted()
                .toList();
        return part.get(part.size() / 2);
    }
}
