package dev.colonnade.gameplay.character.internal;

import dev.colonnade.gameplay.character.BodyJoint;
import org.joml.Quaternionf;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** Turns the chest, neck and head towards a point. */
final class LookIk {
    private static final float MOST_TURN = (float) Math.toRadians(70);
    private static final float MOST_NOD = (float) Math.toRadians(35);
    private static final float BEHIND = (float) Math.toRadians(120);
    private static final float RADIANS_PER_SECOND = 4;
    private static final float CHEST_SHARE = 0.2f;
    private static final float NECK_SHARE = 0.3f;

    private final Vector3f forward = new Vector3f();
    private final Vector3f right = new Vector3f();
    private final Vector3f way = new Vector3f();
    private final Vector2f wanted = new Vector2f();
    private final Quaternionf turn = new Quaternionf();

    /**
     * The head takes the shares of the joints that a rig lacks.
     *
     * @param angles how far the character has turned left and nodded up, which it keeps from frame to frame
     * @param target null to turn back
     */
    void apply(WorldPose puppet, BodyMeasurements body, Vector2f angles, @Nullable Vector3fc target, float seconds) {
        int head = body.anatomy.bone(BodyJoint.HEAD);
        if (head < 0 || (target == null && angles.x == 0 && angles.y == 0)) {
            return;
        }
        puppet.heading(body.forward, forward).cross(0, 1, 0, right);
        wanted.zero();
        if (target != null) {
            want(target.sub(puppet.position(head, way), way));
        }
        float gap = wanted.distance(angles);
        float most = RADIANS_PER_SECOND * seconds;
        if (gap > most) {
            angles.lerp(wanted, most / gap);
        } else {
            angles.set(wanted);
        }
        turn.rotationY(angles.x).rotateAxis(angles.y, right);
        float taken = share(puppet, body.anatomy.bone(BodyJoint.CHEST), CHEST_SHARE);
        taken += share(puppet, body.anatomy.bone(BodyJoint.NECK), NECK_SHARE);
        share(puppet, head, 1 - taken);
    }

    private void want(Vector3fc direction) {
        float ahead = direction.dot(forward);
        float left = -direction.dot(right);
        float yaw = (float) Math.atan2(left, ahead);
        float pitch = (float) Math.atan2(direction.y(), Math.sqrt(ahead * ahead + left * left));
        if (Math.abs(yaw) <= BEHIND && !Float.isNaN(pitch)) {
            wanted.set(Math.clamp(yaw, -MOST_TURN, MOST_TURN), Math.clamp(pitch, -MOST_NOD, MOST_NOD));
        }
    }

    private float share(WorldPose puppet, int bone, float share) {
        if (bone < 0) {
            return 0;
        }
        puppet.turn(bone, turn, share);
        return share;
    }
}
