package dev.colonnade.level.config;

import dev.colonnade.asset.AssetException;
import dev.colonnade.asset.SourcePosition;
import dev.colonnade.camera.ArcRotateCamera;
import dev.colonnade.camera.ControlledCamera;
import dev.colonnade.camera.FreeCamera;
import dev.colonnade.camera.GeospatialCamera;
import dev.colonnade.camera.UniversalCamera;
import dev.colonnade.gltf.ModelNode;
import dev.colonnade.level.config.CameraConfig.Setting;
import dev.colonnade.render.Camera;
import dev.colonnade.yaml.Spelling;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Applies a level's {@code cameras} to those of its scene, and picks the active one. */
final class LevelCameras {
    private final NamedNodes imported;
    private final BiConsumer<SourcePosition, String> warnings;
    private final Map<Integer, ControlledCamera> rigs = new HashMap<>();
    private final Map<String, ControlledCamera> byName = new LinkedHashMap<>();
    private @Nullable ControlledCamera active;

    LevelCameras(
            List<ModelNode> nodes, Map<String, CameraConfig> configs, BiConsumer<SourcePosition, String> warnings) {
        this.warnings = warnings;
        imported = new NamedNodes(nodes, ModelNode::cameraName);
        configs.forEach(this::add);
        for (String name : imported.names()) {
            importedRig(imported.named(name).getFirst(), null).ifPresent(rig -> byName.putIfAbsent(name, rig));
        }
        for (int index = 0; active == null && index < imported.all().size(); index++) {
            active = importedRig(index, null).orElse(null);
        }
    }

    Map<String, ControlledCamera> byName() {
        return Collections.unmodifiableMap(byName);
    }

    @Nullable
    ControlledCamera active() {
        return active;
    }

    private void add(String name, CameraConfig config) {
        ControlledCamera camera = imported.names().contains(name) ? override(name, config) : create(name, config);
        if (camera == null) {
            return;
        }
        try {
            RigSetup.apply(config, camera)
                    .forEach(key -> warn(name, config, "has no use for its '" + key + "', which is ignored"));
        } catch (IllegalArgumentException e) {
            throw new AssetException(
                    config.source() + ": the camera '" + name + "' is impossible. " + e.getMessage(), e);
        }
        byName.put(name, camera);
        if (active == null || config.active()) {
            active = camera;
        }
    }

    private @Nullable ControlledCamera override(String name, CameraConfig config) {
        CameraConfig.Type type = config.type().orElse(null);
        ControlledCamera camera =
                importedRig(imported.named(name).getFirst(), type).orElse(null);
        if (camera == null) {
            warn(name, config, "overrides a camera that was left out of the scene, and is ignored");
        } else if (type == CameraConfig.Type.ARC_ROTATE || type == CameraConfig.Type.GEOSPATIAL) {
            warn(
                    name,
                    config,
                    "of the scene is a free camera, so its 'type' is ignored. Use another name to create one.");
        }
        return camera;
    }

    private @Nullable ControlledCamera create(String name, CameraConfig config) {
        Double planetRadius = config.settings().get(Setting.PLANET_RADIUS);
        ControlledCamera camera = switch (config.type().orElse(null)) {
            case FREE -> new FreeCamera();
            case UNIVERSAL -> new UniversalCamera();
            case ARC_ROTATE -> new ArcRotateCamera();
            case GEOSPATIAL -> planetRadius == null ? null : new GeospatialCamera(planetRadius);
            case null -> null;
        };
        if (config.type().isEmpty()) {
            warn(
                    name,
                    config,
                    "is ignored: it has no 'type' to create, and the scene has no camera of that name. "
                            + Spelling.advice(name, imported.names()));
        } else if (camera == null) {
            warn(name, config, "is ignored: a geospatial camera needs a 'planetRadius'");
        }
        return camera;
    }

    private Optional<ControlledCamera> importedRig(int index, CameraConfig.@Nullable Type type) {
        return imported.all().get(index).camera().map(camera -> rigs.computeIfAbsent(index, _ -> rigOf(camera, type)));
    }

    private static ControlledCamera rigOf(Camera camera, CameraConfig.@Nullable Type type) {
        FreeCamera rig = type == CameraConfig.Type.UNIVERSAL ? new UniversalCamera() : new FreeCamera();
        rig.setPosition(camera.position());
        rig.setRotation(camera.rotation());
        rig.setFov(camera.fovY());
        rig.setOrthoHeight(camera.orthoHeight());
        rig.setClipping(camera.near(), camera.far());
        return rig;
    }

    private void warn(String name, CameraConfig config, String problem) {
        warnings.accept(config.source(), "the camera '" + name + "' " + problem);
    }
}
