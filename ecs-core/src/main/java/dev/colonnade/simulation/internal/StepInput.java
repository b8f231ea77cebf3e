package dev.colonnade.simulation.internal;

/** Where a simulation gets each step's input from, and what can hold a step until that has arrived. */
public interface StepInput {
    /** Whether the step that starts at this tick may run. It can be asked any number of times. */
    boolean isReady(long tick);

    /** Emits the step's input. It is called just before the step, and not when a rollback replays it. */
    void deliver(long tick);
}
