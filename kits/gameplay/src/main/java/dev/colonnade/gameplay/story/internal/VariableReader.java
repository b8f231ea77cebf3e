package dev.colonnade.gameplay.story.internal;

import dev.colonnade.gameplay.story.VariableValue;
import dev.colonnade.gameplay.story.Variables;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationService;

/** The part of the {@link VariableStore} that a game sees. */
final class VariableReader implements Variables, SimulationService {
    @SuppressWarnings("NullAway.Init") // The simulation opens it before anyone can reach it.
    private VariableStore store;

    @Override
    public void open(Simulation simulation, boolean usedInSteps) {
        store = simulation.service(VariableStore.class);
    }

    @Override
    public VariableValue get(String name, long owner) {
        return store.get(name, owner);
    }
}
