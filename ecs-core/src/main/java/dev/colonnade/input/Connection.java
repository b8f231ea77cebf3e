package dev.colonnade.input;

import dev.colonnade.ecs.internal.event.ActionInbox;
import dev.colonnade.ecs.internal.event.ActionType;
import dev.colonnade.ecs.internal.event.StepActions;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.internal.StepInput;
import org.jspecify.annotations.Nullable;

/** The way from a router to one simulation's steps. A subclass says what is kept for them, and when they may run. */
abstract class Connection implements StepInput, StepBuffer.Receiver {
    final Simulation simulation;
    final ActionInbox inbox;

    /** Whether a later connection to the same simulation has taken its place for now. */
    boolean isReplaced;

    Connection(Simulation simulation) {
        this.simulation = simulation;
        inbox = simulation.service(StepActions.class).inbox();
    }

    /** Where a player's input waits, or null if it is of no use. */
    abstract @Nullable StepBuffer bufferOf(int player);

    /** Whether what the players do now is meant for the steps. */
    final boolean isListening() {
        return !isReplaced && !simulation.isPaused() && !inbox.isClosed();
    }

    @Override
    public final void event(ActionType action, int player, float value) {
        inbox.addEvent(action, player, value);
    }

    @Override
    public final void polled(ActionType action, int player, float level, float delta, int presses, boolean released) {
        inbox.addPolled(action, player, level, delta, presses, released);
    }

    /** Gives each step what all players have done since the last. */
    static final class Direct extends Connection {
        private final StepBuffer buffer = new StepBuffer();

        Direct(Simulation simulation) {
            super(simulation);
        }

        @Override
        StepBuffer bufferOf(int player) {
            return buffer;
        }

        @Override
        public boolean isReady(long tick) {
            return true;
        }

        @Override
        public void deliver(long tick) {
            buffer.take(this);
        }
    }
}
