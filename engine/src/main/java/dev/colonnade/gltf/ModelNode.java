package dev.colonnade.gltf;

import dev.colonnade.mesh.Bounds;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.render.Camera;
import dev.colonnade.render.Light;
import java.util.Optional;
import org.joml.Matrix4fc;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/**
 * A node of a {@link Model}.
 */
public sealed interface ModelNode permits ModelNodeValues {
    /** Empty if the file gives none; names may repeat. */
    String name();

    /** The parent's index in {@link Model#nodes}, or -1 for a root. */
    int parent();

    /** The transform relative to the parent. */
    Matrix4fc local();

    Matrix4fc world();

    Extras extras();

    /** What to draw at {@code world}. */
    Optional<Mesh> mesh();

    /** The tight box in world space around this node's own triangles, lines and points. */
    Optional<Bounds> bounds();

    /** A camera in world space. */
    Optional<Camera> camera();

    /** The camera's own name, which may be empty. A camera that cannot be used has one too. */
    Optional<String> cameraName();

    /** A light in world space. */
    Optional<Light> light();

    /** The light's own name, which may be empty. */
    Optional<String> lightName();

    Vector3f worldPosition();

    /** The rotation that points -Z and +Y where the world transform does, whatever its scale or mirroring. */
    Quaternionf worldRotation();
}
