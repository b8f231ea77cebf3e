package dev.colonnade.ecs.internal.schedule;

/**
 * The generated code that calls one system on one thread. Each system has a class of its own, so the JIT compiles a
 * loop in which the call and the views are known exactly, however many other systems there are.
 */
public interface SystemLoop {
    /** Calls the system for the chunk that its context's cursors are in, which has this many rows. */
    void run(int rows);
}
