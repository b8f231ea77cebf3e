package dev.colonnade.engine;

import java.util.concurrent.locks.LockSupport;

/** Measures the real time between frames, and sleeps to keep them under a rate. */
final class FramePacer {
    private long lastNanos = System.nanoTime();
    private long dueNanos = lastNanos;

    /** Returns the seconds since the last call. A rate of zero is no limit. */
    double awaitFrame(double framesPerSecond) {
        long now = System.nanoTime();
        // Counting from when the frame was due keeps oversleeping from adding up; a late frame starts afresh.
        dueNanos += framesPerSecond > 0 ? (long) (1e9 / framesPerSecond) : 0;
        if (dueNanos - now < 0) {
            dueNanos = now;
        }
        while (dueNanos - now > 0 && !Thread.currentThread().isInterrupted()) {
            LockSupport.parkNanos(dueNanos - now);
            now = System.nanoTime();
        }
        double seconds = (now - lastNanos) * 1e-9;
        lastNanos = now;
        return seconds;
    }
}
