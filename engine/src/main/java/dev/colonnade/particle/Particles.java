package dev.colonnade.particle;

import dev.colonnade.simulation.SimulationBuilder;

/** Adds particles to a simulation. */
public final class Particles {
    private Particles() {}

    /** An engine does it for its own simulations. */
    public static SimulationBuilder addTo(SimulationBuilder builder) {
        return builder;
    }
}
