package dev.colonnade.animation;

import dev.colonnade.simulation.SimulationBuilder;

/** Adds animations to a simulation. */
public final class Animations {
    private Animations() {}

    /** An engine does it for its own simulations. */
    public static SimulationBuilder addTo(SimulationBuilder builder) {
        return builder;
    }
}
