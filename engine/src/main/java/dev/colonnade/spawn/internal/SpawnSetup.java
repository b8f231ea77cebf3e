package dev.colonnade.spawn.internal;

import dev.colonnade.simulation.SimulationBuilder;
import dev.colonnade.spawn.GroupEntity;
import dev.colonnade.spawn.GroupMember;

/** Adds spawn groups to a simulation. */
public final class SpawnSetup {
    private SpawnSetup() {}

    /**
     * A copy of the builder whose simulations run {@link GroupEntity}s. They also need a scene, which
     * should be added afterwards, so that its services find a step's new members.
     */
    public static SimulationBuilder addTo(SimulationBuilder builder) {
        return builder.copy()
                .entityClasses(GroupEntity.class)
                .components(GroupMember.class)
                .systems(GroupCensus.class)
                .ownService(MemberSpawner.class, MemberSpawner::new);
    }
}
