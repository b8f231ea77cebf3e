package dev.colonnade.steering.internal;

import dev.colonnade.navigation.Navigation;
import dev.colonnade.navigation.internal.NavigationService;
import dev.colonnade.simulation.SimulationBuilder;
import dev.colonnade.steering.Agent;

/** Adds steering to a simulation. */
public final class SteeringSetup {
    private SteeringSetup() {}

    /**
     * A copy of a builder with a scene, whose simulations move their {@link Agent}s and have
     * {@link Navigation}.
     */
    public static SimulationBuilder addTo(SimulationBuilder builder) {
        return builder.copy()
                .systems(SteeringSystems.class, ShiftedPlaces.class)
                .ownService(Navigation.class, NavigationService::new)
                .ownService(Crowd.class, Crowd::new);
    }
}
