package dev.colonnade.samples.arena.online;

import java.util.concurrent.locks.LockSupport;

/** Holds frames of one step each to real time, at which the server takes them. */
final class Pacer {
    /** After a stall it makes up no more than the server will let wait. */
    private static final int CATCH_UP_STEPS = 4;

    private long dueNanos = System.nanoTime();

    void await(double stepSeconds) {
        long stepNanos = (long) (stepSeconds * 1e9);
        long now = System.nanoTime();
        dueNanos = now + Math.max(dueNanos + stepNanos - now, -CATCH_UP_STEPS * stepNanos);
        while (dueNanos - System.nanoTime() > 0) {
            LockSupport.parkNanos(dueNanos - System.nanoTime());
        }
    }
}
