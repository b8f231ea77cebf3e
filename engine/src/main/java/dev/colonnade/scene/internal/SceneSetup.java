package dev.colonnade.scene.internal;

import dev.colonnade.asset.AssetRoots;
import dev.colonnade.asset.cache.AssetManager;
import dev.colonnade.render.Layers;
import dev.colonnade.render.Tint;
import dev.colonnade.scene.AdoptedNode;
import dev.colonnade.scene.EntityMeshes;
import dev.colonnade.scene.MaterialOverrides;
import dev.colonnade.scene.OriginFocus;
import dev.colonnade.scene.Scene;
import dev.colonnade.scene.WorldOrigin;
import dev.colonnade.scene.WorldTransforms;
import dev.colonnade.scene.internal.claim.MeshTracker;
import dev.colonnade.scene.internal.content.SceneContents;
import dev.colonnade.scene.internal.frame.PlacedMeshes;
import dev.colonnade.scene.internal.transform.SceneTransforms;
import dev.colonnade.scene.internal.transform.TransformTracker;
import dev.colonnade.simulation.SimulationBuilder;

/** Gives simulations a scene. */
public final class SceneSetup {
    private SceneSetup() {}

    /** A copy of the builder whose simulations share a scene, and each have its services and a {@link WorldOrigin}. */
    public static SimulationBuilder addTo(SimulationBuilder builder, SceneContents scene) {
        return builder.copy()
                .components(AdoptedNode.class, OriginFocus.class, Layers.class, Tint.class, MaterialOverrides.class)
                .resource(WorldOrigin.class)
                .systems(SceneTransforms.class)
                .service(Scene.class, scene)
                .ownService(WorldTransforms.class, TransformTracker::new)
                .ownService(EntityMeshes.class, () -> new MeshTracker(scene))
                .ownService(PlacedMeshes.class, () -> new PlacedMeshes(scene));
    }

    /** The same with an empty scene that has an asset cache of its own. */
    public static SimulationBuilder addTo(SimulationBuilder builder, AssetRoots roots) {
        return addTo(builder, new SceneContents(new AssetManager(roots)));
    }
}
