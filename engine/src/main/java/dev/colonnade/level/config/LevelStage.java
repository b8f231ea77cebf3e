package dev.colonnade.level.config;

import dev.colonnade.asset.AssetException;
import dev.colonnade.asset.SourcePosition;
import dev.colonnade.camera.ControlledCamera;
import dev.colonnade.gltf.ModelNode;
import dev.colonnade.render.Light;
import dev.colonnade.scene.Scene;
import dev.colonnade.yaml.Spelling;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A level's cameras and lights: those of its scene file with the level's overrides, and those that the level creates. It may
 * be made on any thread, and then belongs to its scene's.
 */
public final class LevelStage {
    private static final System.Logger LOG = System.getLogger(LevelConfig.class.getName());

    private final Map<String, ControlledCamera> cameras;
    private final @Nullable ControlledCamera firstView;
    private final List<Light> lights;

    private LevelStage(LevelCameras cameras, LevelLights lights) {
        this.cameras = cameras.byName();
        firstView = cameras.active();
        this.lights = lights.all();
    }

    /**
     * Joins a level with the nodes of its scene file, which are none if it has no such file. An entry or a key that can have no
     * effect is logged as a warning.
     *
     * @throws AssetException if a camera's entry is at odds with its other values, as a {@code maxZ} nearer than its {@code minZ}
     */
    public static LevelStage of(LevelConfig config, List<ModelNode> nodes) {
        return new LevelStage(
                new LevelCameras(nodes, config.cameras(), LevelStage::warn),
                new LevelLights(nodes, config.lights(), LevelStage::warn));
    }

    /** Adds the lights to a scene, and views it from the {@linkplain #activeCamera active camera} if there is one. */
    public void applyTo(Scene scene) {
        lights.forEach(scene::addLight);
        if (firstView != null) {
            // A rig is first asked in a frame, and the scene should have its view before that.
            scene.setCamera(firstView.camera());
            scene.setCamera(firstView);
        }
    }

    /** The camera that the level starts with: the last entry marked active, else the first entry, else the scene file's first. */
    public Optional<ControlledCamera> activeCamera() {
        return Optional.ofNullable(firstView);
    }

    /** The cameras by name. One of the scene file is here under its node's name, and under its own. */
    public Map<String, ControlledCamera> cameras() {
        return cameras;
    }

    /**
     * A camera to steer, or to hand to {@link Scene#setCamera(dev.colonnade.camera.CameraRig)}.
     *
     * @throws IllegalArgumentException if the level has none of that name
     */
    public ControlledCamera camera(String name) {
        ControlledCamera camera = cameras.get(name);
        if (camera == null) {
            throw new IllegalArgumentException(
                    "The level has no camera '" + name + "'. " + Spelling.advice(name, cameras.keySet()));
        }
        return camera;
    }

    /** The scene file's lights with their overrides, then those that the level creates. */
    public List<Light> lights() {
        return lights;
    }

    private static void warn(SourcePosition position, String problem) {
        LOG.log(System.Logger.Level.WARNING, position + ": " + problem);
    }
}
