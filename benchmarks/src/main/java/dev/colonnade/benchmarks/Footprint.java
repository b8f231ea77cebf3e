package dev.colonnade.benchmarks;

import dev.colonnade.benchmarks.contender.Contender;
import java.lang.management.ManagementFactory;

/** Measures the memory that a world holds for each entity, heap and native together. */
final class Footprint {
    static final int ENTITIES = 1_000_000;
    static final double LIMIT_BYTES = 56;

    private Footprint() {}

    /** The entities are spawned one by one. The caller's own array of handles exists beforehand, and does not count. */
    static double bytesPerEntity(String side) {
        try (Contender world = Contender.named(side, ENTITIES)) {
            long before = liveHeapBytes();
            world.spawnEach();
            return (double) (liveHeapBytes() - before + world.offHeapBytes()) / ENTITIES;
        }
    }

    private static long liveHeapBytes() {
        System.gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }
}
