package dev.colonnade.render;

import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A camera that looks along its own -Z with +Y up. The aspect ratio is the frame's.
 *
 * @param fovY the vertical field of view, in radians
 * @param near the distance to the nearest thing drawn, in metres
 * @param far the distance to the farthest thing drawn, in metres; may be infinite
 * @param remainder what rounding the position to floats has lost, which counts far out in a large world
 * @param orthoHeight 0 for a perspective; or the metres that an orthographic view shows from bottom to top. Such a view ignores
 *     {@code fovY}, needs a finite {@code far}, and may have a {@code near} of 0.
 */
public record Camera(
        Vector3fc position,
        Quaternionfc rotation,
        float fovY,
        float near,
        float far,
        Vector3fc remainder,
        float orthoHeight) {
    public Camera {
        Ranges.notNegative("orthoHeight", orthoHeight);
        if (orthoHeight > 0) {
            Ranges.finite("far", far);
        }
        if (!(fovY > 0 && fovY < Math.PI)) {
            throw new IllegalArgumentException("The field of view must be between 0 and pi radians, not " + fovY);
        }
        if (!((near > 0 || (near == 0 && orthoHeight > 0)) && near < far)) {
            throw new IllegalArgumentException("A camera needs 0 < near < far, not near " + near + " and far " + far);
        }
        if (!position.isFinite() || !remainder.isFinite() || !(rotation.lengthSquared() > 0 && rotation.isFinite())) {
            throw new IllegalArgumentException(
                    "A camera needs a finite position and rotation, not " + position + " and " + rotation);
        }
        position = new Vector3f(position);
        rotation = new Quaternionf(rotation);
        remainder = new Vector3f(remainder);
    }

    public Camera(Vector3fc position, Quaternionfc rotation, float fovY, float near, float far) {
        this(position, rotation, fovY, near, far, new Vector3f(), 0);
    }

    /** A camera whose position stays precise however far out it is. */
    public Camera(Vector3dc eye, Quaternionfc rotation, float fovY, float near, float far) {
        this(
                new Vector3f().set(eye),
                rotation,
                fovY,
                near,
                far,
                new Vector3f(remainderOf(eye.x()), remainderOf(eye.y()), remainderOf(eye.z())),
                0);
    }

    /** A camera at {@code eye} that faces {@code target}, with an ordinary lens and no far limit. */
    public static Camera lookingAt(Vector3fc eye, Vector3fc target) {
        Vector3f forward = target.sub(eye, new Vector3f());
        float yaw = (float) Math.atan2(0.0 - forward.x, 0.0 - forward.z);
        float pitch = (float) Math.atan2(forward.y, Math.hypot(forward.x, forward.z));
        return new Camera(eye, new Quaternionf().rotationY(yaw).rotateX(pitch), 0.8f, 0.1f, Float.POSITIVE_INFINITY);
    }

    /** This one with parallel rays, showing so many metres from bottom to top and as far as {@code reach}. */
    public Camera orthographic(float height, float reach) {
        Ranges.positive("height", height);
        return new Camera(position, rotation, fovY, near, reach, remainder, height);
    }

    public boolean isOrthographic() {
        return orthoHeight > 0;
    }

    /** This one somewhere else. */
    public Camera withPosition(Vector3dc eye) {
        Vector3f rest = new Vector3f(remainderOf(eye.x()), remainderOf(eye.y()), remainderOf(eye.z()));
        return new Camera(new Vector3f().set(eye), rotation, fovY, near, far, rest, orthoHeight);
    }

    private static float remainderOf(double coordinate) {
        return (float) (coordinate - (float) coordinate);
    }
}
