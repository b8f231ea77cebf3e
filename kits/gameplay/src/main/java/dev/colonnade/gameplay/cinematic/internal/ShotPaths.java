package dev.colonnade.gameplay.cinematic.internal;

import dev.colonnade.gameplay.cinematic.CameraPose;
import dev.colonnade.gameplay.cinematic.internal.config.Shot;
import dev.colonnade.gameplay.cinematic.internal.config.ShotPoint;
import dev.colonnade.render.Camera;
import java.util.List;
import java.util.function.Function;
import org.joml.Quaternionfc;
import org.joml.Vector3d;
import org.joml.Vector3f;

/** Works out where shots put the camera. */
public final class ShotPaths {
    private ShotPaths() {}

    /**
     * Where it puts the camera at a time, which is held within its length.
     *
     * @param places gives the absolute place of each spot
     */
    static CameraPose pose(Shot shot, double seconds, Function<ShotPoint, Vector3d> places) {
        double part = eased(shot.ease(), seconds / shot.length());
        Vector3d target = along(shot.look(), part, places);
        Vector3d arm = along(shot.path(), part, places).sub(target);
        double sin = StrictMath.sin(shot.orbit() * part);
        double cos = StrictMath.cos(shot.orbit() * part);
        Vector3d eye = new Vector3d(arm.x * cos + arm.z * sin, arm.y, arm.z * cos - arm.x * sin).add(target);
        return new CameraPose(eye, target, (float) (shot.fov() + (shot.endFov() - shot.fov()) * part));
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

    /** A perspective camera here, with the range of another. */
    static Camera toCamera(CameraPose pose, Camera range) {
        Vector3f forward = new Vector3f().set(pose.look().sub(pose.eye(), new Vector3d()));
        Quaternionfc rotation = Camera.lookingAt(new Vector3f(), forward).rotation();
        return new Camera(pose.eye(), rotation, pose.fov(), Math.min(0.1f, range.far() / 2), range.far());
    }

    static double eased(Shot.Ease ease, double part) {
        double within = Math.clamp(part, 0, 1);
        return ease == Shot.Ease.LINEAR ? within : within * within * (3 - 2 * within);
    }
}
