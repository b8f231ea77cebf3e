package dev.colonnade.simulation;

import dev.colonnade.ecs.Snapshotted;
import dev.colonnade.ecs.event.EventView;
import dev.colonnade.ecs.internal.event.EventQueue;
import dev.colonnade.ecs.internal.world.Failures;
import dev.colonnade.ecs.internal.world.World;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The last steps of a simulation, for rollback: a snapshot from the start of each, and the input that it was given. The
 * snapshots are reused in a ring, so a steady game makes no garbage.
 *
 * <p>A step before which the state was changed directly, and not by an event, is a <em>keyframe</em>: a replay takes its
 * snapshot as it is. A direct change to a {@link Snapshotted} service is not noticed.
 */
public final class History implements AutoCloseable {
    public static final int MAX_STEPS = 100_000;

    /** The start of one step. */
    private static final class Entry {
        final Snapshot snapshot = new Snapshot();
        final EventQueue input = new EventQueue();
        /** For a keyframe, what was changed directly. */
        @Nullable
        String change;
    }

    private final Core core;
    private final World world;
    private final EventQueue inbox;
    private final DirectChanges changes;

    /** By tick. One more than the steps, for the present during a rollback. */
    private final Entry[] ring;

    /** The steps from this tick up to {@link #end} are held. */
    private long first;

    private long end;
    /** No step from this tick on has ever been completed. */
    private long reached;

    /** Whether a hook threw on the input of the present step, which the next attempt goes on with. */
    private boolean interrupted;

    private boolean replaying;
    private boolean closed;

    History(Core core, int steps) {
        if (steps < 1 || steps > MAX_STEPS) {
            throw new IllegalArgumentException("A history holds from 1 to " + MAX_STEPS + " steps, not " + steps);
        }
        this.core = core;
        world = core.world;
        inbox = core.events.inbox().queue();
        changes = new DirectChanges(core);
        ring = new Entry[steps + 1];
        Arrays.setAll(ring, _ -> new Entry());
        restart();
    }

    /** How many steps can be rolled back now. A restore makes it zero. */
    public int steps() {
        return closed ? 0 : (int) (end - first);
    }

    /**
     * Restores the state of this many steps ago, and runs those steps again with the input that they had. If one throws and
     * still completes, as when a hook fails on an event of that step, the rest are run before the exception propagates. If
     * it does not complete, the simulation stays there, and the input of the later ones is lost.
     */
    public void rollBack(int steps) {
        replay(steps, null);
    }

    /**
     * Like {@link #rollBack(int)}, with a correction. It is called with the tick before each step, when that step's input
     * is in the inbox. It may change the state, emit late input, or {@link #discardInput} and emit the right one; what it
     * leaves is what later rollbacks replay, and a change to the state makes its step a keyframe. If it throws, that call is
     * undone, the rest is replayed without it, and then the exception propagates.
     *
     * @throws IllegalStateException if the state was changed directly after the first of these steps started, since either
     *     that change or the correction would be lost
     */
    public void rollBack(int steps, LongConsumer correction) {
        replay(steps, Objects.requireNonNull(correction, "correction"));
    }

    /** Empties the inbox, so that a correction can replace a step's input. */
    public void discardInput() {
        world.gate().direct().check();
        inbox.clear();
    }

    /** Shows the input of the step that started at a tick. Events that nothing in the simulation hears are not logged. */
    public void forEachInput(long tick, Consumer<? super EventView> action) {
        world.gate().direct().check();
        if (closed || tick < first || tick >= end) {
            throw new IllegalArgumentException(
                    "Tick %d is not in the history, which holds %d steps before tick %d".formatted(tick, steps(), end));
        }
        core.events.show(entry(tick).input, tick, action);
    }

    /** Stops recording, and lets the snapshots go. Safe to call twice. */
    @Override
    public void close() {
        checkNotReplaying();
        closed = true;
        Arrays.fill(ring, new Entry());
    }

    boolean isClosed() {
        return closed;
    }

    boolean isReplaying() {
        return replaying;
    }

    void checkNotReplaying() {
        if (replaying) {
            throw new IllegalStateException("A correction cannot step, restore or roll back. It is inside a rollback.");
        }
    }

    /** Forgets all steps, since they did not lead to the present state. */
    void restart() {
        first = world.tick();
        end = first;
        reached = first;
        interrupted = false;
        changes.assume("the history started");
    }

    /** Runs a step and records it. */
    void step() {
        record();
        run();
    }

    private void record() {
        Entry entry = entry(world.tick());
        core.save(entry.snapshot);
        entry.change = changes.find();
        if (!interrupted) {
            entry.input.clear();
        }
        entry.input.addAll(inbox);
    }

    /** A step that fails half done is held too, so that a rollback can try it again. */
    private void run() {
        long tick = world.tick();
        try {
            core.step(tick >= reached);
        } finally {
            reached = Math.max(reached, world.tick());
            interrupted = world.tick() == tick && core.isSound();
            if (world.tick() > tick) {
                changes.reset();
            } else {
                changes.assume("a hook threw on that step's input, and the step was started again");
            }
            if (world.tick() > tick || !core.isSound()) {
                end = Math.max(end, tick + 1);
                first = Math.max(first, end - (ring.length - 1));
            }
        }
    }

    private void replay(int steps, @Nullable LongConsumer correction) {
        world.gate().direct().check();
        checkNotReplaying();
        if (steps < 0 || steps > steps()) {
            throw new IllegalArgumentException("Cannot roll back " + steps + " steps: the history holds " + steps());
        }
        if (steps == 0) {
            return;
        }
        long present = end;
        long start = present - steps;
        keepPresent();
        if (correction != null) {
            checkNoKeyframes(start + 1, present);
        }
        replaying = true;
        interrupted = false;
        core.events.setReplaying(true);
        Throwable failure;
        try {
            failure = replaySteps(start, present, correction);
            resume(entry(present), false);
        } finally {
            replaying = false;
            core.events.setReplaying(false);
            end = core.isSound() ? world.tick() : Math.min(present, world.tick() + 1);
        }
        Failures.rethrow(failure);
    }

    /** Returns what was thrown that did not have to stop the replay. */
    private @Nullable Throwable replaySteps(long start, long present, @Nullable LongConsumer correction) {
        Throwable failure = null;
        for (long tick = start; tick < present; tick++) {
            boolean restored = resume(entry(tick), tick == start);
            try {
                if (correction != null) {
                    correction.accept(tick);
                }
            } catch (RuntimeException e) {
                // This step's snapshot does not have the earlier corrections yet, but that of the step before does.
                Throwable thrown = Failures.combine(failure, e);
                Throwable later = replaySteps(Math.max(start, tick - 1), present, null);
                return later == null ? thrown : Failures.combine(thrown, later);
            }
            if (correction != null || !restored) {
                record();
            }
            try {
                run();
            } catch (RuntimeException e) {
                if (world.tick() == tick) {
                    throw e;
                }
                failure = Failures.combine(failure, e);
            }
        }
        return failure;
    }

    /** Keeps what has happened since the last step, so that the rollback can end with it. */
    private void keepPresent() {
        Entry present = entry(end);
        present.change = core.isSound() ? changes.find() : null;
        if (present.change != null) {
            core.save(present.snapshot);
        }
        present.input.clear();
        present.input.addAll(inbox);
    }

    /** Brings the simulation to the start of a step, and returns whether that took a restore. */
    private boolean resume(Entry entry, boolean force) {
        if (force || entry.change != null) {
            core.restore(entry.snapshot);
            if (entry.change != null) {
                changes.assume(entry.change);
            } else {
                changes.reset();
            }
            return true;
        }
        inbox.clear();
        inbox.addAll(entry.input);
        return false;
    }

    private void checkNoKeyframes(long from, long to) {
        for (long tick = from; tick <= to; tick++) {
            if (entry(tick).change != null) {
                throw new IllegalStateException(
                        "The state was changed directly at tick %d (%s), so a correction to earlier"
                                        .formatted(tick, entry(tick).change)
                                + " steps cannot be carried through it. Make that change by an event, or roll back fewer steps.");
            }
        }
    }

    private Entry entry(long tick) {
        return ring[(int) (tick % ring.length)];
    }
}
