package dev.colonnade.simulation.internal;

import dev.colonnade.ecs.internal.value.FieldType;
import org.jspecify.annotations.Nullable;

/** A service of every simulation, which code between steps asks it for. Use it on the simulation's thread. */
public interface EngineAccess {
    /** Sets where each new step gets its input from, beside the bus; null for nowhere. It is no part of the state. */
    void setInput(@Nullable StepInput source);

    /**
     * Starts telling a listener of each new step, for recording or replaying.
     *
     * @throws IllegalStateException if another tap is open
     */
    StepTap tap(StepTap.Listener listener);

    /** What to throw when the simulation is not idle. It says that it is closed or another thread's, or else {@code ifBusy}. */
    IllegalStateException notIdle(String ifBusy);

    /**
     * The fields that the bag of a new entity of a class has.
     *
     * @throws IllegalArgumentException if no class has that name
     */
    FieldType.Struct stateType(String className);

    /** The most threads for a native library, which cannot borrow from a host's pool: with one, 1. */
    int nativeThreads();
}
