package dev.colonnade.gameplay.character.internal;

import dev.colonnade.rig.Pose;
import java.util.List;
import java.util.Optional;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * The bones of a whole leg.
 *
 * @param sole the middle of the lowest skin on the foot and toe, in the foot's own frame
 * @param pointing from the ankle to the middle of that skin, in the model at rest
 */
record Leg(Side side, int thigh, int shin, int foot, Vector3fc sole, Vector3fc pointing) {
    /** Skin this close to the lowest, as a share of the leg's height, belongs to the sole. */
    private static final float FLAT = 0.005f;

    /** Empty unless the rig has its three bones, one below the other. */
    static Optional<Leg> measure(Side side, RigJoints anatomy, Skin skin, Pose rest) {
        int[] bones = side.leg().stream().mapToInt(anatomy::bone).toArray();
        if (!hangsFrom(bones[1], bones[0], rest) || !hangsFrom(bones[2], bones[1], rest)) {
            return Optional.empty();
        }
        Matrix4f foot = rest.matrix(bones[2], new Matrix4f());
        Vector3f ankle = foot.getTranslation(new Vector3f());
        List<Vector3fc> points = skin.on(bones[2], anatomy.bone(side.toe()));
        float lowest = (float) points.stream().mapToDouble(Vector3fc::y).min().orElse(ankle.y);
        float limit = lowest + FLAT * (rest.matrix(bones[0], new Matrix4f()).m31() - lowest);
        Vector3f sole =
                Skin.middle(points.stream().filter(point -> point.y() <= limit).toList(), ankle);
        sole.y = lowest;
        Vector3f pointing = Skin.middle(points, ankle).sub(ankle);
        return Optional.of(
                new Leg(side, bones[0], bones[1], bones[2], foot.invertAffine().transformPosition(sole), pointing));
    }

    /** Where the sole is in the model. */
    Vector3f soleIn(Pose pose) {
        return pose.matrix(foot, new Matrix4f()).transformPosition(sole, new Vector3f());
    }

    static boolean hangsFrom(int bone, int ancestor, Pose pose) {
        int each = bone;
        while (each > ancestor) {
            each = pose.skeleton().bones().get(each).parent();
        }
        return ancestor >= 0 && bone != ancestor && each == ancestor;
    }
}
