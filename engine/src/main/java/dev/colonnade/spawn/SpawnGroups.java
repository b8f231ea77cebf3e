package dev.colonnade.spawn;

import dev.colonnade.scene.Scene;
import dev.colonnade.simulation.SimulationBuilder;

/** Adds spawn groups to a simulation. */
public final class SpawnGroups {
    private SpawnGroups() {}

    /**
     * A copy of the builder whose simulations run {@link GroupEntity}s. They also need a {@linkplain Scene#addTo scene}, which
     * should be added afterwards, so that its services find a step's new members. An engine does it for its own simulations.
     */
    public static SimulationBuilder addTo(SimulationBuilder builder) {
        return builder.copy()
                .entityClasses(GroupEntity.class)
                .components(GroupMember.class)
                .systems(GroupCensus.class)
                .ownService(MemberSpawner.class, MemberSpawner::new);
    }
}
