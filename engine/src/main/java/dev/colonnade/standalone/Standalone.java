package dev.colonnade.standalone;

import dev.colonnade.animation.internal.AnimationSetup;
import dev.colonnade.asset.AssetRoots;
import dev.colonnade.particle.internal.ParticleSetup;
import dev.colonnade.scene.internal.SceneSetup;
import dev.colonnade.scene.internal.transform.LargeWorld;
import dev.colonnade.simulation.SimulationBuilder;
import dev.colonnade.spatial.internal.SpatialSetup;
import dev.colonnade.spawn.internal.SpawnSetup;
import dev.colonnade.steering.internal.SteeringSetup;

/** Gives a simulation what an engine would. Its owner steps it, and nothing draws it unless a host does. */
public final class Standalone {
    private Standalone() {}

    /**
     * A copy of the builder whose simulations share one empty {@link dev.colonnade.scene.Scene}, and have world transforms, meshes,
     * spawn groups, steering, animation, particles, searching and picking. Hitboxes and physics may be added to the result.
     *
     * @param assets where the meshes' files come from
     */
    public static SimulationBuilder addScene(SimulationBuilder builder, AssetRoots assets) {
        SimulationBuilder scene = SceneSetup.addTo(SpawnSetup.addTo(builder), assets);
        return SpatialSetup.addTo(ParticleSetup.addTo(AnimationSetup.addTo(SteeringSetup.addTo(scene))));
    }

    /** A copy of a builder with a scene, whose simulations move their {@link dev.colonnade.scene.WorldOrigin} after a focus. Add it last. */
    public static SimulationBuilder addLargeWorld(SimulationBuilder builder) {
        return LargeWorld.addTo(builder);
    }
}
