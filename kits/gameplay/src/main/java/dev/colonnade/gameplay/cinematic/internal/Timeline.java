package dev.colonnade.gameplay.cinematic.internal;

import dev.colonnade.gameplay.cinematic.internal.config.Shot;
import dev.colonnade.gameplay.cinematic.internal.config.ShotPoint;
import dev.colonnade.gameplay.cinematic.internal.config.ShotSequence;
import dev.colonnade.render.Camera;
import java.util.List;
import java.util.function.Function;
import org.joml.Quaternionf;
import org.joml.Vector3d;

/** A sequence with its shots looked up. A lone shot is a sequence of one. */
record Timeline(ShotSequence sequence, List<Shot> shots) {
    float length() {
        return (float) startOf(shots.size());
    }

    /** The shot that shows at a time. */
    int stepAt(double seconds) {
        int step = 0;
        for (double end = shots.getFirst().length();
                step + 1 < shots.size() && seconds >= end;
                end += shots.get(step).length()) {
            step++;
        }
        return step;
    }

    /** The picture at a time, where {@code own} is what it would be with nothing playing. */
    Camera camera(double seconds, Camera own, Function<ShotPoint, Vector3d> places) {
        int step = stepAt(seconds);
        double into = seconds - startOf(step);
        Camera camera = ShotPaths.toCamera(ShotPaths.pose(shots.get(step), into, places), own);
        float blend = sequence.cuts().get(step).blend();
        if (into < blend) {
            Camera before = step == 0
                    ? own
                    : ShotPaths.toCamera(ShotPaths.pose(shots.get(step - 1), Double.POSITIVE_INFINITY, places), own);
            camera = mix(camera, before, 1 - into / blend);
        }
        double left = Math.max(0, length() - seconds);
        return left < sequence.blendOut() ? mix(camera, own, 1 - left / sequence.blendOut()) : camera;
    }

    private double startOf(int step) {
        return shots.stream().limit(step).mapToDouble(Shot::length).sum();
    }

    private static Camera mix(Camera shot, Camera other, double part) {
        float share = (float) ShotPaths.eased(Shot.Ease.SMOOTH, part);
        return new Camera(
                eyeOf(shot).lerp(eyeOf(other), share),
                shot.rotation().slerp(other.rotation(), share, new Quaternionf()),
                shot.fovY() + (other.fovY() - shot.fovY()) * share,
                shot.near(),
                shot.far());
    }

    private static Vector3d eyeOf(Camera camera) {
        return new Vector3d(camera.position()).add(camera.remainder());
    }
}
