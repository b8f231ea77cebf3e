package dev.colonnade.steering;

import dev.colonnade.simulation.SimulationBuilder;

/** Adds steering to a simulation. */
public final class Steering {
    private Steering() {}

    /** An engine does it for its own simulations. */
    public static SimulationBuilder addTo(SimulationBuilder builder) {
        return builder;
    }
}
