package dev.colonnade.gameplay.flow.internal;

import dev.colonnade.engine.Engine;
import dev.colonnade.simulation.Simulation;

/** Writes the {@link FlowState}, and notices one that something else has put there. */
final class FlowStateWatch {
    private final Engine engine;
    private Simulation known;
    private FlowStateView state;
    private int knownStamp;

    FlowStateWatch(Engine engine) {
        this.engine = engine;
        known = engine.simulation();
        state = known.resourceView(FlowStateView.class);
    }

    /** Whether the simulation or its state is another than was last written or accepted. */
    boolean hasChanged() {
        return !known.equals(engine.simulation()) || state.stamp() != knownStamp;
    }

    void write(FlowState next) {
        engine.simulation().setResource(next);
        accept();
    }

    /** Takes the state as it is now for the known one, and returns it. */
    FlowState accept() {
        known = engine.simulation();
        state = known.resourceView(FlowStateView.class);
        knownStamp = state.stamp();
        return state.get();
    }
}
