package dev.colonnade.ecs;

/** The step that is being run. */
public interface Step {
    /** The seconds that this run of the system covers: the fixed step, times the system's interval. */
    float dt();

    /** The number of steps that were completed before this one. */
    long tick();

    /** Whether the simulation uses SIMD. A kernel of your own must give the same bits either way. */
    boolean simd();
}
