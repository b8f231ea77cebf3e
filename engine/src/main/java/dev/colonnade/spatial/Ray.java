package dev.colonnade.spatial;

import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A straight line from an origin, of which the part between two distances counts, both included.
 *
 * @param direction given at any length, and kept at length 1
 * @param near in metres
 * @param far in metres; may be infinite
 */
public record Ray(Vector3fc origin, Vector3fc direction, float near, float far) {
    public Ray {
        double x = direction.x();
        double y = direction.y();
        double z = direction.z();
        double length = Math.sqrt(x * x + y * y + z * z);
        if (!origin.isFinite() || !(length > 0 && Double.isFinite(length))) {
            throw new IllegalArgumentException(
                    "A ray needs a finite origin and a finite direction that is not zero, not " + origin + " and "
                            + direction);
        }
        if (!(near >= 0 && near <= far)) {
            throw new IllegalArgumentException("A ray needs 0 <= near <= far, not near " + near + " and far " + far);
        }
        origin = new Vector3f(origin);
        direction = new Vector3f((float) (x / length), (float) (y / length), (float) (z / length));
    }

    /** A ray with no end. */
    public Ray(Vector3fc origin, Vector3fc direction) {
        this(origin, direction, 0, Float.POSITIVE_INFINITY);
    }

    /** The point this many metres from the origin. */
    public Vector3f pointAt(float distance) {
        return new Vector3f(
                origin.x() + direction.x() * distance,
                origin.y() + direction.y() * distance,
                origin.z() + direction.z() * distance);
    }
}
