package dev.colonnade.engine;

import dev.colonnade.collision.Hitboxes;
import dev.colonnade.physics.Physics;
import dev.colonnade.physics.PhysicsLimits;
import dev.colonnade.physics.debug.ColliderDebug;
import dev.colonnade.scene.LargeWorld;
import dev.colonnade.scene.Scene;
import dev.colonnade.simulation.SimulationBuilder;
import dev.colonnade.spatial.Picker;
import dev.colonnade.spatial.SpatialIndex;

/** What an engine adds to each of its simulations. */
record Equipment(boolean largeWorld, PhysicsLimits physicsLimits) {

    /** A copy of the builder with the scene and all that works on it. */
    SimulationBuilder addTo(SimulationBuilder description, Scene scene) {
        SimulationBuilder builder = Physics.addTo(Hitboxes.addTo(scene.addTo(description)), physicsLimits);
        return (largeWorld ? LargeWorld.addTo(builder) : builder)
                .ownService(SpatialIndex.class, SpatialIndex::new)
                .ownService(Picker.class, Picker::new)
                .ownService(ColliderDebug.class, ColliderDebug::new);
    }
}
