package dev.colonnade.gameplay.vitals.internal;

import dev.colonnade.gameplay.actor.Inert;
import dev.colonnade.gameplay.entity.Mortal;
import dev.colonnade.simulation.SimulationBuilder;

/** Gives a simulation the life and death of its {@link Mortal}s. */
public final class VitalsRules {
    private VitalsRules() {}

    /** A copy of a builder that runs scripts, with the systems added. */
    public static SimulationBuilder addTo(SimulationBuilder builder) {
        return builder.copy().components(Inert.class).systems(VitalsSystems.class);
    }
}
