package dev.colonnade.simulation;

import dev.colonnade.ecs.SaveException;
import dev.colonnade.ecs.Snapshotted;
import dev.colonnade.ecs.internal.event.EventExport;
import dev.colonnade.ecs.internal.event.EventImport;
import dev.colonnade.ecs.internal.event.EventQueue;
import dev.colonnade.ecs.internal.saved.Fitting;
import dev.colonnade.ecs.internal.saved.References;
import dev.colonnade.ecs.internal.saved.WorldBytes;
import org.jspecify.annotations.Nullable;

/**
 * Shows all that reaches a simulation from outside, step by step, and lets a replay put a recording in its place. The steps
 * that a rollback runs again are not shown; the rollback counts as a direct change.
 */
public final class StepTap implements AutoCloseable {
    /** Called between steps, on the simulation's thread. */
    public interface Listener {
        /** False holds the next step, as input that has not arrived does. */
        default boolean isReady() {
            return true;
        }

        /** The step's input is complete. */
        void beforeStep(StepTap tap);

        /** The step has ended without an exception, and nothing outside has run since. */
        void afterStep(StepTap tap);
    }

    private static final byte[] NO_INPUT = {};

    private final Core core;
    private final Listener listener;
    private final DirectChanges changes;
    private final EventQueue inbox;
    private boolean closed;

    StepTap(Core core, Listener listener) {
        this.core = core;
        this.listener = listener;
        changes = new DirectChanges(core);
        inbox = core.events.inbox().queue();
        changes.reset();
    }

    /**
     * What was changed directly since the last step or the start of the tap, in words, or null if repeating the input would give
     * this state. A direct change to a {@link Snapshotted} service is not noticed.
     */
    public @Nullable String directChange() {
        core.world.gate().direct().check();
        return changes.find();
    }

    /** The events and polled actions that wait for the next step, by name. It is empty if there are none. */
    public byte[] input() {
        core.world.gate().direct().check();
        return inbox.isEmpty() ? NO_INPUT : WorldBytes.of(new EventExport(core.events.types()).of(inbox));
    }

    /**
     * Replaces what waits for the next step with what {@link #input} gave.
     *
     * @throws SaveException if it is damaged, or has events that the game lacks; then nothing has changed
     */
    public void replaceInput(byte[] input) {
        core.world.gate().direct().check();
        Fitting fitting = new Fitting(References.HANDLES);
        EventQueue queue = input.length == 0
                ? new EventQueue()
                : new EventImport(core.events, fitting).queueOf(WorldBytes.input(input));
        fitting.finish();
        inbox.clear();
        inbox.addAll(queue);
    }

    @Override
    public void close() {
        closed = true;
    }

    boolean isClosed() {
        return closed;
    }

    boolean isReady() {
        return closed || listener.isReady();
    }

    void beforeStep() {
        if (!closed) {
            core.checkSound();
            listener.beforeStep(this);
            changes.assume("a step threw");
        }
    }

    void afterStep() {
        if (!closed) {
            changes.reset();
            listener.afterStep(this);
        }
    }
}
