package dev.colonnade.gameplay.cinematic;

import dev.colonnade.render.Camera;
import org.joml.Quaternionfc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;

/**
 * Where a shot puts the camera, in absolute coordinates.
 *
 * @param look the point that it faces
 * @param fov the vertical field of view, in radians
 */
public record CameraPose(Vector3dc eye, Vector3dc look, float fov) {
    /** A perspective camera here, with the range of another. */
    Camera toCamera(Camera range) {
        Vector3f forward = new Vector3f().set(look.sub(eye, new Vector3d()));
        Quaternionfc rotation = Camera.lookingAt(new Vector3f(), forward).rotation();
        return new Camera(eye, rotation, fov, Math.min(0.1f, range.far() / 2), range.far());
    }
}
