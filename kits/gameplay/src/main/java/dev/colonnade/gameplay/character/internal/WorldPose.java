package dev.colonnade.gameplay.character.internal;

import static java.util.Objects.requireNonNull;

import dev.colonnade.rig.Pose;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Reads and moves the bones of a pose in the world's coordinates, with no garbage. */
final class WorldPose {
    /** Of the entity, as it is drawn. */
    final Matrix4f world = new Matrix4f();

    private final Matrix4f matrix = new Matrix4f();
    private final Vector3f local = new Vector3f();
    private final Vector3f held = new Vector3f();
    private final Quaternionf turn = new Quaternionf();
    private final Quaternionf rotation = new Quaternionf();

    private @Nullable Pose pose;

    void takeUp(@Nullable Pose drawn) {
        pose = drawn;
    }

    Vector3f position(int bone, Vector3f result) {
        return world.transformPosition(pose().matrix(bone, matrix).getTranslation(result));
    }

    /** Of a point in the bone's own frame. */
    Vector3f position(int bone, Vector3fc point, Vector3f result) {
        return world.transformPosition(pose().matrix(bone, matrix).transformPosition(point, result));
    }

    /** The level unit vector that goes with one of the model's. */
    Vector3f heading(Vector3fc inModel, Vector3f result) {
        world.transformDirection(inModel, result).mul(1, 0, 1);
        return result.lengthSquared() > 0 ? result.normalize() : result.set(0, 0, -1);
    }

    /** Moves a bone, and all below it. */
    void move(int bone, Vector3fc by) {
        fromWorldToParent(bone).transformDirection(by, local);
        if (local.isFinite()) {
            pose().setTranslation(bone, pose().translation(bone, held).add(local));
        }
    }

    /** Turns a bone about its origin, by a share of a turn of under half a circle. */
    void turn(int bone, Quaternionfc by, float share) {
        float sine = local.set(by.x(), by.y(), by.z()).length();
        float angle = 2 * share * (float) Math.atan(sine / by.w());
        Matrix4f toParent = fromWorldToParent(bone);
        toParent.transformDirection(local).normalize(Math.signum(toParent.determinant3x3()));
        if (angle != 0 && local.isFinite()) {
            pose().setRotation(bone, turn.rotationAxis(angle, local).mul(pose().rotation(bone, rotation)));
        }
    }

    private Matrix4f fromWorldToParent(int bone) {
        int parent = pose().skeleton().bones().get(bone).parent();
        return (parent < 0 ? matrix.set(world) : world.mulAffine(pose().matrix(parent, matrix), matrix)).invertAffine();
    }

    private Pose pose() {
        return requireNonNull(pose);
    }
}
