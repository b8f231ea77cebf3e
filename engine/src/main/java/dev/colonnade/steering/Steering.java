package dev.colonnade.steering;

import dev.colonnade.navigation.Navigation;
import dev.colonnade.scene.Scene;
import dev.colonnade.simulation.SimulationBuilder;

/** Adds steering to a simulation. */
public final class Steering {
    private Steering() {}

    /**
     * A copy of a builder {@linkplain Scene#addTo with a scene}, whose simulations move their {@link Agent}s and have
     * {@link Navigation}. An engine does this for its simulations.
     */
    public static SimulationBuilder addTo(SimulationBuilder builder) {
        return builder.copy()
                .systems(SteeringSystems.class, ShiftedPlaces.class)
                .ownService(Navigation.class, Navigation::new)
                .ownService(Crowd.class, Crowd::new);
    }
}
