package dev.colonnade.simulation.internal;

import org.jspecify.annotations.Nullable;

/**
 * Shows all that reaches a simulation from outside, step by step, and lets a replay put a recording in its place. The steps
 * that a rollback runs again are not shown; the rollback counts as a direct change.
 */
public interface StepTap extends AutoCloseable {
    /** Called between steps, on the simulation's thread. */
    interface Listener {
        /** False holds the next step, as input that has not arrived does. */
        default boolean isReady() {
            return true;
        }

        /** The step's input is complete. */
        void beforeStep(StepTap tap);

        /** The step has ended without an exception, and nothing outside has run since. */
        void afterStep(StepTap tap);
    }

    /**
     * What was changed directly since the last step or the start of the tap, in words, or null if repeating the input would give
     * this state. A direct change to a {@link Snapshotted} service is not noticed.
     */
    @Nullable
    String directChange();

    /** The events and polled actions that wait for the next step, by name. It is empty if there are none. */
    byte[] input();

    /**
     * Replaces what waits for the next step with what {@link #input} gave.
     *
     * @throws SaveException if it is damaged, or has events that the game lacks; then nothing has changed
     */
    void replaceInput(byte[] input);

    @Override
    void close();
}
