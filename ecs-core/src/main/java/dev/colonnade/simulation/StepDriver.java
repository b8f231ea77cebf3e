package dev.colonnade.simulation;

import dev.colonnade.ecs.internal.event.Bus;
import dev.colonnade.ecs.internal.world.WritePermit;
import dev.colonnade.simulation.internal.StepInput;
import dev.colonnade.simulation.internal.StepTap;
import org.jspecify.annotations.Nullable;

/** Decides when a step runs, and surrounds it with what is no part of the state: its input, a tap, a history and the bus. */
final class StepDriver {
    private final Core core;
    private final Bus bus;
    private final FixedStep clock;
    private final WritePermit direct;
    private @Nullable History history;
    private @Nullable StepInput input;
    private @Nullable InboxTap tap;

    StepDriver(Core core, Bus bus, FixedStep clock) {
        this.core = core;
        this.bus = bus;
        this.clock = clock;
        direct = core.world.gate().direct();
    }

    void step() {
        if (!isReady()) {
            throw new IllegalStateException(
                    "The input for tick " + core.world.tick() + " has not arrived. Check isReady() first.");
        }
        stepWithoutDrain();
        drainBus();
    }

    int advance(double elapsedSeconds, Runnable afterEachStep) {
        direct.check();
        int due = core.events.inbox().isPaused() ? 0 : clock.stepsFor(elapsedSeconds);
        int steps = 0;
        for (; steps < due && isReady(); steps++) {
            stepWithoutDrain();
            afterEachStep.run();
        }
        clock.hold(due - steps);
        drainBus();
        return steps;
    }

    float fraction() {
        return clock.fraction();
    }

    boolean isReady() {
        direct.check();
        return (input == null || input.isReady(core.world.tick())) && (tap == null || tap.isReady());
    }

    void setInput(@Nullable StepInput source) {
        checkBetweenSteps();
        input = source;
    }

    StepTap tap(StepTap.Listener listener) {
        checkBetweenSteps();
        if (tap != null && !tap.isClosed()) {
            throw new IllegalStateException("The simulation '" + core.world.name()
                    + "' is being recorded or replayed already. Close that first.");
        }
        tap = new InboxTap(core, listener);
        return tap;
    }

    History keepHistory(int steps) {
        checkBetweenSteps();
        History started = new History(core, steps);
        if (history != null) {
            history.close();
        }
        history = started;
        return started;
    }

    /** Empties the history, whose steps did not lead to a state that has been restored. */
    void forgetSteps() {
        if (history != null) {
            history.restart();
        }
    }

    boolean isReplaying() {
        return history != null && history.isReplaying();
    }

    /** Throws unless the simulation is idle, and no rollback is under way. */
    void checkBetweenSteps() {
        direct.check();
        if (history != null) {
            history.checkNotReplaying();
        }
    }

    private void stepWithoutDrain() {
        checkBetweenSteps();
        if (bus.isAttached(core.events)) {
            bus.pollRemote();
        }
        if (input != null) {
            core.checkSound();
            input.deliver(core.world.tick());
        }
        InboxTap told = tap;
        if (told != null) {
            told.beforeStep();
        }
        if (history == null || history.isClosed()) {
            core.step(true);
        } else {
            history.step();
        }
        if (told != null) {
            told.afterStep();
        }
    }

    private void drainBus() {
        if (bus.isAttached(core.events)) {
            bus.drain();
        }
    }
}
