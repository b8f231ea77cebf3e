package dev.colonnade.navigation.internal;

import dev.colonnade.ecs.Entities;
import dev.colonnade.navigation.Navigation;
import dev.colonnade.scene.WorldOrigin;
import dev.colonnade.simulation.Simulation;
import org.jspecify.annotations.Nullable;

/** The simulation that a {@link Navigation} belongs to. */
final class Host {
    private @Nullable Simulation simulation;

    void open(Simulation opened) {
        simulation = opened;
    }

    Entities entities() {
        return simulation();
    }

    /** Announces a change. Between steps, this write makes a history or a recording take a keyframe. */
    void change() {
        Simulation owner = simulation();
        if (owner.isIdle()) {
            owner.setResource(owner.resource(WorldOrigin.class));
        }
    }

    private Simulation simulation() {
        if (simulation == null) {
            throw new IllegalStateException(
                    "This Navigation belongs to no simulation. Get one with service(Navigation.class).");
        }
        return simulation;
    }
}
