package dev.colonnade.spatial.internal.base;

import dev.colonnade.render.Camera;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * The arithmetic of a viewport. It uses neither JOML's, which system properties can change, nor the platform's
 * trigonometry, so that it gives the same numbers everywhere.
 */
public final class Projection {
    private final Camera camera;
    private final double centerX;
    private final double centerY;

    /** How many pixels a metre covers at a depth of one metre, or in an orthographic view at any. */
    private final double focalLength;

    private final double[] right;
    private final double[] up;
    private final double[] forward;

    public Projection(Camera camera, float width, float height) {
        this.camera = camera;
        centerX = width / 2.0;
        centerY = height / 2.0;
        focalLength = camera.isOrthographic()
                ? height / (double) camera.orthoHeight()
                : centerY / StrictMath.tan(camera.fovY() / 2.0);
        double x = camera.rotation().x();
        double y = camera.rotation().y();
        double z = camera.rotation().z();
        double w = camera.rotation().w();
        double s = 2 / (x * x + y * y + z * z + w * w);
        right = new double[] {1 - s * (y * y + z * z), s * (x * y + z * w), s * (x * z - y * w)};
        up = new double[] {s * (x * y - z * w), 1 - s * (x * x + z * z), s * (y * z + x * w)};
        forward = new double[] {-s * (x * z + y * w), -s * (y * z - x * w), s * (x * x + y * y) - 1};
    }

    /** Writes a world point's screen position, and returns true, if it lies between the near and the far plane. */
    public boolean project(float x, float y, float z, Vector2f screen) {
        double depth = along(forward, x, y, z);
        if (!(Double.isFinite(depth) && depth >= camera.near() && depth <= camera.far())) {
            return false;
        }
        double shrinking = camera.isOrthographic() ? 1 : depth;
        screen.x = (float) (centerX + along(right, x, y, z) / shrinking * focalLength);
        screen.y = (float) (centerY - along(up, x, y, z) / shrinking * focalLength);
        return true;
    }

    /** Writes the origin and the direction of the ray through a screen position, and returns its metres for each of depth. */
    public double rayThrough(float x, float y, Vector3f origin, Vector3f direction) {
        double across = (x - centerX) / focalLength;
        double above = (centerY - y) / focalLength;
        if (camera.isOrthographic()) {
            for (int axis = 0; axis < 3; axis++) {
                origin.setComponent(
                        axis, (float) (camera.position().get(axis) + across * right[axis] + above * up[axis]));
                direction.setComponent(axis, (float) forward[axis]);
            }
            return 1;
        }
        double metresPerDepth = Math.sqrt(1 + across * across + above * above);
        origin.set(camera.position());
        for (int axis = 0; axis < 3; axis++) {
            direction.setComponent(
                    axis, (float) ((forward[axis] + across * right[axis] + above * up[axis]) / metresPerDepth));
        }
        return metresPerDepth;
    }

    private double along(double[] axis, double x, double y, double z) {
        Vector3fc eye = camera.position();
        return axis[0] * (x - eye.x()) + axis[1] * (y - eye.y()) + axis[2] * (z - eye.z());
    }
}
