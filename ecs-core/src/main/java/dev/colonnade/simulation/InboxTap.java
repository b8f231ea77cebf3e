package dev.colonnade.simulation;

import dev.colonnade.ecs.internal.event.EventExport;
import dev.colonnade.ecs.internal.event.EventImport;
import dev.colonnade.ecs.internal.event.EventQueue;
import dev.colonnade.ecs.internal.saved.Fitting;
import dev.colonnade.ecs.internal.saved.References;
import dev.colonnade.ecs.internal.saved.WorldBytes;
import dev.colonnade.simulation.internal.StepTap;
import org.jspecify.annotations.Nullable;

/** Reads and replaces what waits in a simulation's inbox, and tells a listener of each new step. */
final class InboxTap implements StepTap {
    private static final byte[] NO_INPUT = {};

    private final Core core;
    private final Listener listener;
    private final DirectChanges changes;
    private final EventQueue inbox;
    private boolean closed;

    InboxTap(Core core, Listener listener) {
        this.core = core;
        this.listener = listener;
        changes = new DirectChanges(core);
        inbox = core.events.inbox().queue();
        changes.reset();
    }

    @Override
    public @Nullable String directChange() {
        core.world.gate().direct().check();
        return changes.find();
    }

    @Override
    public byte[] input() {
        core.world.gate().direct().check();
        return inbox.isEmpty() ? NO_INPUT : WorldBytes.of(new EventExport(core.events.types()).of(inbox));
    }

    @Override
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
