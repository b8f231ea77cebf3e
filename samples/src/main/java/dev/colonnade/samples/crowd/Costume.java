package dev.colonnade.samples.crowd;

import dev.colonnade.animation.model.AnimatedModel;
import dev.colonnade.asset.AssetException;
import dev.colonnade.asset.cache.AssetScope;
import dev.colonnade.asset.cache.ModelPath;
import dev.colonnade.engine.Engine;
import dev.colonnade.mesh.Bounds;
import dev.colonnade.mesh.source.MeshConfig;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.joml.Vector3f;

/**
 * A model from a file, fitted to a walker's size.
 *
 * @param liftMetres how far it must be raised to stand on the ground
 */
record Costume(AnimatedModel model, float liftMetres) {
    private static final float HEIGHT_METRES = 1.75f;
    private static final float LENGTH_METRES = 2.2f;

    /** @throws AssetException if the file cannot be read, or has nothing to animate */
    static Costume load(Engine engine, Path file, List<String> without) {
        if (!Files.exists(file)) {
            throw new AssetException(file + ": no such file");
        }
        String path = engine.assets().roots().file(file).path();
        if (ModelPath.parse(path).isEmpty()) {
            throw new AssetException(file + ": is not a glTF file (.glb, .gltf)");
        }
        AnimatedModel model = AnimatedModel.of(MeshConfig.of(path).without(without.toArray(String[]::new)));
        try (AssetScope assets = engine.assets().openScope()) {
            Bounds bounds = model.load(assets).bounds().orElseThrow(() -> new AssetException(file + ": has no mesh"));
            Vector3f size = bounds.size();
            float scale = Math.min(HEIGHT_METRES / size.y, LENGTH_METRES / Math.max(size.x, size.z));
            if (!Float.isFinite(scale)) {
                throw new AssetException(file + ": its mesh has no size at rest");
            }
            return new Costume(
                    model.turnedAround().scaled(scale), -scale * bounds.min().y());
        }
    }
}
