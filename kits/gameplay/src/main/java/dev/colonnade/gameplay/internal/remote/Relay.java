package dev.colonnade.gameplay.internal.remote;

import dev.colonnade.simulation.SimulationBuilder;

/** The systems at the two ends of a connection, which pass on what is only seen and heard. */
public final class Relay {
    private Relay() {}

    /** A copy of a server's builder, whose simulations keep {@link ReplicatedClip} and emit the {@link RemoteEvents}. */
    public static SimulationBuilder addTo(SimulationBuilder builder) {
        return builder.copy()
                .components(ReplicatedClip.class, OpenContainerCopy.class)
                .systems(RelaySystems.class);
    }

    /** A copy of a client's builder, whose simulations play them. */
    public static SimulationBuilder addToReplicas(SimulationBuilder builder) {
        return builder.copy()
                .components(ReplicatedClip.class, OpenContainerCopy.class)
                .systems(ReplicaSystems.class);
    }
}
