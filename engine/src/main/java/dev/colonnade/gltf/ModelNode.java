package dev.colonnade.gltf;

import dev.colonnade.gltf.internal.Orientation;
import dev.colonnade.mesh.Bounds;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.render.Camera;
import dev.colonnade.render.Light;
import org.joml.Matrix4fc;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * A node of a {@link Model}.
 *
 * @param name empty if the file gives none; names may repeat
 * @param parent the parent's index in {@link Model#nodes}, or -1 for a root
 * @param local the transform relative to the parent
 * @param mesh what to draw at {@code world}, or null if there is nothing
 * @param bounds the tight box in world space around this node's own triangles, lines and points, or null
 * @param camera a camera in world space, or null
 * @param cameraName the camera's own name, which may be empty; null only if the node has no camera of any kind
 * @param light a light in world space, or null
 * @param lightName the light's own name, which may be empty; null only if the node has no light
 */
public record ModelNode(
        String name,
        int parent,
        Matrix4fc local,
        Matrix4fc world,
        Extras extras,
        @Nullable Mesh mesh,
        @Nullable Bounds bounds,
        @Nullable Camera camera,
        @Nullable String cameraName,
        @Nullable Light light,
        @Nullable String lightName) {

    public Vector3f worldPosition() {
        return world.getTranslation(new Vector3f());
    }

    /** The rotation that points -Z and +Y where the world transform does, whatever its scale or mirroring. */
    public Quaternionf worldRotation() {
        return Orientation.of(world);
    }
}
