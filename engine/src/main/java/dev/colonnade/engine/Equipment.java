package dev.colonnade.engine;

import dev.colonnade.animation.Animations;
import dev.colonnade.audio.AudioHost;
import dev.colonnade.collision.Hitboxes;
import dev.colonnade.particle.Particles;
import dev.colonnade.physics.Physics;
import dev.colonnade.physics.PhysicsLimits;
import dev.colonnade.physics.debug.ColliderDebug;
import dev.colonnade.scene.LargeWorld;
import dev.colonnade.scene.Scene;
import dev.colonnade.simulation.SimulationBuilder;
import dev.colonnade.spatial.Picker;
import dev.colonnade.spatial.SpatialIndex;
import dev.colonnade.spawn.SpawnGroups;
import dev.colonnade.steering.Steering;
import org.jspecify.annotations.Nullable;

/** What an engine adds to each of its simulations. */
record Equipment(boolean largeWorld, PhysicsLimits physicsLimits) {

    /** A copy of the builder with the scene and all that works on it. */
    SimulationBuilder addTo(SimulationBuilder description, Scene scene, @Nullable AudioHost audio) {
        SimulationBuilder builder = Animations.addTo(Steering.addTo(scene.addTo(SpawnGroups.addTo(description))));
        builder = Particles.addTo(Physics.addTo(Hitboxes.addTo(builder), physicsLimits));
        builder = ColliderDebug.addTo(builder);
        return AudioHost.addTo(largeWorld ? LargeWorld.addTo(builder) : builder, audio)
                .ownService(SpatialIndex.class, SpatialIndex::new)
                .ownService(Picker.class, Picker::new);
    }
}
