package dev.colonnade.animation.model;

import dev.colonnade.animation.internal.clip.Placing;
import dev.colonnade.animation.internal.clip.RootPath;
import dev.colonnade.rig.Clip;
import dev.colonnade.rig.Pose;
import dev.colonnade.rig.Rig;
import dev.colonnade.rig.Track;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** A clip parted into the path of one bone across the ground, and the same clip on the spot. The bone keeps its height. */
record RootExtraction(RootPath path, Clip onTheSpot) {
    private static final int SAMPLES_A_SECOND = 60;
    private static final int MAX_SAMPLES = 1 << 16;

    /** Half the turn, in radians, that a clip must end with for its turning to count. Less is the sway of a walk. */
    private static final double LEAST_TURN = 0.01;

    /** The clip must be longer than zero. */
    static RootExtraction of(Rig rig, Clip clip, int bone) {
        int count = Math.clamp(Math.round(clip.seconds() * SAMPLES_A_SECOND) + 1L, 2, MAX_SAMPLES);
        float[] times = new float[count];
        for (int i = 0; i < count; i++) {
            times[i] = (float) ((double) clip.seconds() * i / (count - 1));
        }
        Pose pose = new Pose(rig);
        Placing[] path = follow(pose, clip, bone, times);
        return new RootExtraction(new RootPath(clip.seconds(), path), without(path, pose, clip, bone, times));
    }

    private static Placing[] follow(Pose pose, Clip clip, int bone, float[] times) {
        Matrix4f start = pose.sample(clip, 0).matrix(bone, new Matrix4f());
        Quaternionf unturn = start.getUnnormalizedRotation(new Quaternionf()).conjugate();
        Placing[] path = new Placing[times.length];
        for (int i = 0; i < times.length; i++) {
            Matrix4f now = pose.sample(clip, times[i]).matrix(bone, new Matrix4f());
            Quaternionf turn = now.getUnnormalizedRotation(new Quaternionf()).mul(unturn);
            Placing last = i == 0 ? new Placing() : path[i - 1];
            double side = turn.y * last.y + turn.w * last.w < 0 ? -1 : 1;
            path[i] = new Placing().set(now.m30(), now.m32(), side * turn.y, side * turn.w);
        }
        boolean turns = Math.abs(path[times.length - 1].y) > LEAST_TURN;
        Placing toStart = new Placing().set(-start.m30(), -start.m32(), 0, 1);
        for (Placing at : path) {
            at.set(at.x, at.z, turns ? at.y : 0, turns ? at.w : 1).then(toStart);
        }
        return path;
    }

    private static Clip without(Placing[] path, Pose pose, Clip clip, int bone, float[] times) {
        int parent = pose.skeleton().bones().get(bone).parent();
        FloatBuffer translations = FloatBuffer.allocate(3 * times.length);
        FloatBuffer rotations = FloatBuffer.allocate(4 * times.length);
        for (int i = 0; i < times.length; i++) {
            pose.sample(clip, times[i]);
            Matrix4f above = parent < 0 ? new Matrix4f() : pose.matrix(parent, new Matrix4f());
            Placing at = path[i];
            // What undoes the path, in the parent's space.
            Matrix4f undo = new Matrix4f()
                    .translationRotate((float) at.x, 0, (float) at.z, 0, (float) at.y, 0, (float) at.w)
                    .mul(above)
                    .invert()
                    .mul(above);
            Vector3f translation = undo.transformPosition(pose.translation(bone, new Vector3f()));
            Quaternionf rotation =
                    undo.getUnnormalizedRotation(new Quaternionf()).mul(pose.rotation(bone, new Quaternionf()));
            translations.put(translation.x).put(translation.y).put(translation.z);
            rotations.put(rotation.x).put(rotation.y).put(rotation.z).put(rotation.w);
        }
        List<Track> tracks = new ArrayList<>(clip.tracks());
        tracks.removeIf(track -> track.target() == bone
                && (track.property() == Track.Property.TRANSLATION || track.property() == Track.Property.ROTATION));
        tracks.add(
                new Track(bone, Track.Property.TRANSLATION, Track.Interpolation.LINEAR, times, translations.array()));
        tracks.add(new Track(bone, Track.Property.ROTATION, Track.Interpolation.LINEAR, times, rotations.array()));
        return new Clip(clip.name(), tracks);
    }
}
