package dev.colonnade.spatial;

import dev.colonnade.render.Camera;
import dev.colonnade.spatial.internal.base.Projection;
import java.util.Objects;
import java.util.Optional;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A camera's picture of some size, for going between the world and the screen as the renderer does. Screen positions run
 * from (0, 0) at the top left corner to (width, height), so the middle of the first pixel is (0.5, 0.5).
 */
public record Viewport(Camera camera, int width, int height) {
    public Viewport {
        Objects.requireNonNull(camera, "camera");
        if (width < 1 || height < 1) {
            throw new IllegalArgumentException("A viewport cannot be " + width + "x" + height);
        }
    }

    /**
     * Where a world point appears, which may be outside the picture. Empty unless it lies between the camera's near and far
     * planes, so for anything behind the camera.
     */
    public Optional<Vector2f> worldToScreen(Vector3fc point) {
        Vector2f screen = new Vector2f();
        return new Projection(camera, width, height).project(point.x(), point.y(), point.z(), screen)
                ? Optional.of(screen)
                : Optional.empty();
    }

    /**
     * The ray from the camera through a screen position, between the near and the far plane. An orthographic camera's rays
     * are parallel, and start in the plane through it.
     *
     * @throws IllegalArgumentException if the position is not finite
     */
    public Ray screenToRay(float x, float y) {
        if (!Float.isFinite(x) || !Float.isFinite(y)) {
            throw new IllegalArgumentException("A screen position must be finite, not (" + x + ", " + y + ")");
        }
        Vector3f origin = new Vector3f();
        Vector3f direction = new Vector3f();
        double metresPerDepth = new Projection(camera, width, height).rayThrough(x, y, origin, direction);
        return new Ray(
                origin, direction, (float) (camera.near() * metresPerDepth), (float) (camera.far() * metresPerDepth));
    }
}
