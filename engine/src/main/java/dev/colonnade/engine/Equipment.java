package dev.colonnade.engine;

import dev.colonnade.animation.internal.AnimationSetup;
import dev.colonnade.audio.AudioHost;
import dev.colonnade.collision.Hitboxes;
import dev.colonnade.particle.internal.ParticleSetup;
import dev.colonnade.physics.Physics;
import dev.colonnade.physics.PhysicsLimits;
import dev.colonnade.physics.debug.ColliderDebug;
import dev.colonnade.scene.internal.SceneSetup;
import dev.colonnade.scene.internal.content.SceneContents;
import dev.colonnade.scene.internal.transform.LargeWorld;
import dev.colonnade.simulation.SimulationBuilder;
import dev.colonnade.spatial.internal.SpatialSetup;
import dev.colonnade.spawn.internal.SpawnSetup;
import dev.colonnade.steering.internal.SteeringSetup;
import org.jspecify.annotations.Nullable;

/** What an engine adds to each of its simulations. */
record Equipment(boolean largeWorld, PhysicsLimits physicsLimits) {

    /** A copy of the builder with the scene and all that works on it. */
    SimulationBuilder addTo(SimulationBuilder description, SceneContents scene, @Nullable AudioHost audio) {
        SimulationBuilder builder =
                AnimationSetup.addTo(SteeringSetup.addTo(SceneSetup.addTo(SpawnSetup.addTo(description), scene)));
        builder = ParticleSetup.addTo(Physics.addTo(Hitboxes.addTo(builder), physicsLimits));
        builder = ColliderDebug.addTo(builder);
        return SpatialSetup.addTo(AudioHost.addTo(largeWorld ? LargeWorld.addTo(builder) : builder, audio));
    }
}
