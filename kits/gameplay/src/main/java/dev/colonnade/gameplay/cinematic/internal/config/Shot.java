package dev.colonnade.gameplay.cinematic.internal.config;

import dev.colonnade.level.config.Located;
import java.util.List;

/**
 * One movement of the camera.
 *
 * @param length in seconds
 * @param path the points that the camera passes on a smooth curve, at equal intervals; one for a camera that stands
 * @param look the same for the point that it looks at
 * @param fov the vertical field of view at the start, and {@code endFov} at the end
 * @param orbit the radians by which it also swings around the point that it looks at, anticlockwise from above
 */
public record Shot(
        Located id,
        float length,
        List<ShotPoint> path,
        List<ShotPoint> look,
        float fov,
        float endFov,
        float orbit,
        Ease ease) {
    public static final float DEFAULT_FOV = 0.8f;
    public static final float MIN_FOV = 0.01f;
    public static final float MAX_FOV = 3;

    /** How a shot's progress follows its time. */
    public enum Ease {
        /** It starts and ends at rest. */
        SMOOTH,
        LINEAR
    }

    public Shot {
        path = List.copyOf(path);
        look = List.copyOf(look);
        if (!(length > 0 && Float.isFinite(length + orbit)) || path.isEmpty() || look.isEmpty()) {
            throw new IllegalArgumentException("The shot '" + id.value()
                    + "' needs a length above zero, a finite orbit, a place and something to look at.");
        } else if (!(Math.min(fov, endFov) >= MIN_FOV && Math.max(fov, endFov) <= MAX_FOV)) {
            throw new IllegalArgumentException("The shot '" + id.value() + "' needs fields of view from " + MIN_FOV
                    + " to " + MAX_FOV + " radians.");
        }
    }
}
