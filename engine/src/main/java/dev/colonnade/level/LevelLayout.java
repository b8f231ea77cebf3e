package dev.colonnade.level;

import dev.colonnade.asset.Asset;
import dev.colonnade.asset.AssetException;
import dev.colonnade.asset.SourcePosition;
import dev.colonnade.gltf.Model;
import dev.colonnade.level.config.LevelConfig;
import dev.colonnade.level.config.Located;
import dev.colonnade.mesh.Bounds;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.render.Camera;
import dev.colonnade.render.Light;
import java.util.List;
import java.util.Set;
import org.joml.Matrix4fc;
import org.joml.Quaternionfc;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * Where a level puts everything, in world space. Placements and spawn points are in the scene file's order, depth
 * first, so they are the same on every load.
 *
 * @param placements the meshes to draw, without hidden, collision, trigger and lower-detail ones
 * @param lights the scene's lights with the level's overrides, then those that the level creates
 * @param camera the scene's first perspective camera, or null
 * @param bounds the box around what is shown and the spawn points, or null if there is nothing
 */
public record LevelLayout(
        String name,
        List<Placement> placements,
        List<SpawnPoint> spawnPoints,
        List<Light> lights,
        @Nullable Camera camera,
        @Nullable Bounds bounds) {

    /** A mesh that stands still. Its matrix may mirror or shear it. */
    public record Placement(Mesh mesh, Matrix4fc world) {}

    /**
     * An entity to spawn.
     *
     * @param entity the name of its class
     * @param source where the level names that class, for an {@link AssetException} if there is no such class
     */
    public record SpawnPoint(String entity, SourcePosition source, Vector3fc position, Quaternionfc rotation) {}

    public LevelLayout {
        placements = List.copyOf(placements);
        spawnPoints = List.copyOf(spawnPoints);
        lights = List.copyOf(lights);
    }

    /**
     * Loads a level's YAML and its scene, on any thread. A file named as a scene ({@code .glb}, {@code .gltf}) is taken
     * as a level with nothing else in it. What is ignored is logged as a warning.
     *
     * @throws AssetException if either file is missing or malformed
     */
    public static LevelLayout load(Asset file) {
        if (Set.of("glb", "gltf", "babylon").contains(file.extension())) {
            return new LayoutBuilder(file.name(), Model.load(file).nodes()).buildBare(file.fileName());
        }
        return of(LevelConfig.read(file), file);
    }

    /**
     * Loads a level's scene and applies the level to it.
     *
     * @throws AssetException if the scene is missing or malformed
     */
    private static LevelLayout of(LevelConfig config, Asset file) {
        Located scene = config.scene();
        if (scene == null) {
            return new LayoutBuilder(config.name(), List.of()).build(config);
        }
        Model model;
        try {
            model = Model.load(file.resolve(scene.value()));
        } catch (AssetException e) {
            throw new AssetException(scene.source() + ": the scene cannot be loaded: " + e.getMessage(), e);
        }
        return new LayoutBuilder(file.resolve(scene.value()).name(), model.nodes()).build(config);
    }
}
