package dev.colonnade.samples.viewer;

import dev.colonnade.animation.Animated;
import dev.colonnade.animation.model.AnimatedModel;
import dev.colonnade.asset.cache.AssetScope;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.engine.Engine;
import dev.colonnade.mesh.Mesh;

/** A model that plays one of its clips. */
@EntityClass
interface Performer extends Animated {
    /** Frames it, lights it and starts it. A clip that the model lacks is refused. */
    static void show(Engine engine, String path, String clip) {
        try (AssetScope assets = engine.assets().openScope()) {
            AnimatedModel model = AnimatedModel.of(path).withRole("idle", clip).withBakedClips();
            Mesh mesh = model.load(assets);
            engine.scene().draw(Performer.class, model);
            // Clips reach past the rest pose.
            mesh.bounds()
                    .ifPresent(bounds ->
                            Studio.frame(engine.scene(), bounds, bounds.size().length() / 10));
        }
        Studio.light(engine.scene());
        engine.simulation().spawn(Performer.class);
    }
}
