package dev.colonnade.samples.arena.online;

import java.util.concurrent.locks.LockSupport;

/** Holds frames of one step each to real time, at which the server takes them. Time that is lost is not made up. */
final class Pacer {
    private long dueNanos = System.nanoTime();

    void await(double stepSeconds) {
        dueNanos += (long) (stepSeconds * 1e9);
        if (dueNanos - System.nanoTime() < 0) {
            dueNanos = System.nanoTime();
        }
        while (dueNanos - System.nanoTime() > 0) {
            LockSupport.parkNanos(dueNanos - System.nanoTime());
        }
    }
}
