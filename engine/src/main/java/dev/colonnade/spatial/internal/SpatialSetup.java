package dev.colonnade.spatial.internal;

import dev.colonnade.simulation.SimulationBuilder;
import dev.colonnade.spatial.Picker;
import dev.colonnade.spatial.SpatialIndex;
import dev.colonnade.spatial.internal.ray.MeshPicker;
import dev.colonnade.spatial.internal.search.GridIndex;

/** Adds searching and picking to simulations. */
public final class SpatialSetup {
    private SpatialSetup() {}

    /** A copy of a builder with a scene, whose simulations have a {@link SpatialIndex} and a {@link Picker}. */
    public static SimulationBuilder addTo(SimulationBuilder builder) {
        return builder.copy().ownService(SpatialIndex.class, GridIndex::new).ownService(Picker.class, MeshPicker::new);
    }
}
