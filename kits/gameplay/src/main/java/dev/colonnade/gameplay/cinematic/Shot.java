package dev.colonnade.gameplay.cinematic;

import dev.colonnade.level.config.Located;
import java.util.List;
import java.util.function.Function;
import org.joml.Vector3d;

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
        LINEAR;

        double apply(double part) {
            double within = Math.clamp(part, 0, 1);
            return this == LINEAR ? within : within * within * (3 - 2 * within);
        }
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

    /** One that looks at a spot from along a path. */
    public static Shot of(String id, float length, ShotPoint lookAt, ShotPoint... path) {
        return new Shot(
                Located.of(id), length, List.of(path), List.of(lookAt), DEFAULT_FOV, DEFAULT_FOV, 0, Ease.SMOOTH);
    }

    public Shot withFov(float start, float end) {
        return new Shot(id, length, path, look, start, end, orbit, ease);
    }

    public Shot withOrbit(float radians) {
        return new Shot(id, length, path, look, fov, endFov, radians, ease);
    }

    public Shot withEase(Ease how) {
        return new Shot(id, length, path, look, fov, endFov, orbit, how);
    }

    /**
     * Where it puts the camera at a time, which is held within its length.
     *
     * @param places gives the absolute place of each spot
     */
    public CameraPose pose(double seconds, Function<ShotPoint, Vector3d> places) {
        double part = ease.apply(seconds / length);
        Vector3d target = along(look, part, places);
        Vector3d arm = along(path, part, places).sub(target);
        double sin = StrictMath.sin(orbit * part);
        double cos = StrictMath.cos(orbit * part);
        Vector3d eye = new Vector3d(arm.x * cos + arm.z * sin, arm.y, arm.z * cos - arm.x * sin).add(target);
        return new CameraPose(eye, target, (float) (fov + (endFov - fov) * part));
    }

    /** A Catmull-Rom curve whose ends go straight on, so that two points give a line at an even speed. */
    private static Vector3d along(List<ShotPoint> spots, double part, Function<ShotPoint, Vector3d> places) {
        int last = spots.size() - 1;
        if (last == 0) {
            return places.apply(spots.getFirst());
        }
        int span = Math.min((int) (part * last), last - 1);
        Vector3d start = places.apply(spots.get(span));
        Vector3d end = places.apply(spots.get(span + 1));
        Vector3d straight = end.sub(start, new Vector3d());
        Vector3d leaving = span == 0
                ? straight
                : end.sub(places.apply(spots.get(span - 1)), new Vector3d()).mul(0.5);
        Vector3d arriving = span + 1 == last
                ? straight
                : places.apply(spots.get(span + 2)).sub(start).mul(0.5);
        // JOML's own hermite takes the start for the first tangent in its linear term.
        double t = part * last - span;
        return start.fma(t * t * (3 - 2 * t), straight)
                .fma(t * (1 - t) * (1 - t), leaving)
                .fma(t * t * (t - 1), arriving);
    }
}
