package dev.colonnade.animation.internal.play;

import dev.colonnade.animation.Attachment;
import dev.colonnade.animation.AttachmentView;
import dev.colonnade.rig.Pose;
import dev.colonnade.scene.PositionRef;
import dev.colonnade.scene.RotationRef;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Puts an {@link Attachment} on its bone. Scratch space for one thread. */
final class BoneFollower {
    private static final ThreadLocal<BoneFollower> OF_THREAD = ThreadLocal.withInitial(BoneFollower::new);

    private final Matrix4f matrix = new Matrix4f();
    private final Quaternionf turn = new Quaternionf();
    private final Quaternionf above = new Quaternionf();
    private final Vector3f offset = new Vector3f();

    private BoneFollower() {}

    static BoneFollower ofThread() {
        return OF_THREAD.get();
    }

    void place(Pose pose, int bone, AttachmentView attachment, PositionRef position, RotationRef rotation) {
        // The turns are multiplied up, as a matrix has none to give once a clip scales a bone to nothing.
        turn.identity();
        for (int at = bone; at >= 0; at = pose.skeleton().bones().get(at).parent()) {
            turn.premul(pose.rotation(at, above));
        }
        turn.transform(offset.set(attachment.offsetX(), attachment.offsetY(), attachment.offsetZ()));
        turn.mul(attachment.rotationX(), attachment.rotationY(), attachment.rotationZ(), attachment.rotationW());
        pose.matrix(bone, matrix);
        position.x(matrix.m30() + offset.x);
        position.y(matrix.m31() + offset.y);
        position.z(matrix.m32() + offset.z);
        rotation.x(turn.x);
        rotation.y(turn.y);
        rotation.z(turn.z);
        rotation.w(turn.w);
    }
}
