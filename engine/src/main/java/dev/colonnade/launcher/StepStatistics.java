package dev.colonnade.launcher;

import com.sun.management.ThreadMXBean;
import dev.colonnade.simulation.Simulation;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Measures the time and the garbage of the second half of a run, when the JIT compiler has done most of its work. */
final class StepStatistics {
    /** Of a longer second half, only this many of the last steps' times count. */
    private static final int MAX_TIMES = 1 << 16;

    record Millis(double p50, double p99, double max) {}

    record Summary(Millis stepMillis, long heapBytesPerStep) {}

    private final ThreadMXBean threads = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
    private final Supplier<Simulation> simulation;
    private final long lastReading;
    private final long[] nanos = new long[MAX_TIMES];

    /** The bytes allocated by the end of certain steps. Asking makes garbage itself, so it is not done for each. */
    private final NavigableMap<Long, Long> allocatedByStep = new TreeMap<>();

    private long steps;
    private long nextReading = 1;

    /** A run may have fewer steps than {@code plannedFrames}, since a paused frame has none. */
    StepStatistics(Supplier<Simulation> simulation, @Nullable Integer plannedFrames) {
        this.simulation = simulation;
        lastReading = plannedFrames == null ? Long.MAX_VALUE : plannedFrames / 2;
        allocatedByStep.put(0L, allocatedBytes());
    }

    void record(long stepNanos) {
        nanos[(int) (steps++ % MAX_TIMES)] = stepNanos;
        if (steps == nextReading) {
            allocatedByStep.put(steps, allocatedBytes());
            nextReading = Math.min(steps + 1 + steps / 16, lastReading);
        }
    }

    Summary summarize() {
        long allocated = allocatedBytes();
        if (steps == 0) {
            return new Summary(new Millis(0, 0, 0), 0);
        }
        Map.Entry<Long, Long> half = Objects.requireNonNull(allocatedByStep.floorEntry(steps / 2));
        long[] times = new long[(int) Math.min(steps - steps / 2, MAX_TIMES)];
        Arrays.setAll(times, i -> nanos[(int) ((steps - 1 - i) % MAX_TIMES)]);
        Arrays.sort(times);
        return new Summary(
                new Millis(percentile(times, 50), percentile(times, 99), percentile(times, 100)),
                Math.max(0, allocated - half.getValue()) / (steps - half.getKey()));
    }

    private long allocatedBytes() {
        long bytes = threads.getCurrentThreadAllocatedBytes();
        for (Thread worker : simulation.get().systems().workers()) {
            bytes += threads.getThreadAllocatedBytes(worker.threadId());
        }
        return bytes;
    }

    private static double percentile(long[] sortedNanos, int percent) {
        return sortedNanos[Math.ceilDiv(sortedNanos.length * percent, 100) - 1] / 1e6;
    }
}
