package dev.colonnade.gltf;

import dev.colonnade.gltf.internal.Orientation;
import dev.colonnade.mesh.Bounds;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.render.Camera;
import dev.colonnade.render.Light;
import java.util.Optional;
import org.joml.Matrix4fc;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Out of sight, so that {@link ModelNode} can gain values. */
record ModelNodeValues(
        String name,
        int parent,
        Matrix4fc local,
        Matrix4fc world,
        Extras extras,
        Optional<Mesh> mesh,
        Optional<Bounds> bounds,
        Optional<Camera> camera,
        Optional<String> cameraName,
        Optional<Light> light,
        Optional<String> lightName)
        implements ModelNode {
    @Override
    public Vector3f worldPosition() {
        return world.getTranslation(new Vector3f());
    }

    @Override
    public Quaternionf worldRotation() {
        return Orientation.of(world);
    }
}
