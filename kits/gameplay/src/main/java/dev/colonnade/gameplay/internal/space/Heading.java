package dev.colonnade.gameplay.internal.space;

import dev.colonnade.gameplay.player.AimLookup;
import dev.colonnade.gameplay.player.CameraMode;
import dev.colonnade.scene.RotationEditor;
import dev.colonnade.scene.WorldTransforms;
import org.joml.Matrix4f;
import org.joml.Vector3f;

/** Which way an entity faces or aims. Each method that takes a {@code result} stores a direction of length 1 in it. */
public final class Heading {
    private Heading() {}

    /** Along the ground, the way that a rotation turns -Z. */
    public static Vector3f facing(long entity, WorldTransforms transforms, Matrix4f scratch, Vector3f result) {
        transforms.matrix(entity, scratch);
        return unit(result.set(-scratch.m20(), 0, -scratch.m22()));
    }

    /**
     * Where a player looks, which is level unless it looks through its own eyes.
     *
     * @return false, with {@code result} as it was, if the entity has no camera that it turns
     */
    public static boolean aim(long entity, AimLookup aims, Vector3f result) {
        CameraMode mode = aims.has(entity) ? aims.mode(entity) : CameraMode.NONE;
        if (mode != CameraMode.FIRST_PERSON && mode != CameraMode.THIRD_PERSON) {
            return false;
        }
        double yaw = aims.yaw(entity);
        double pitch = mode == CameraMode.FIRST_PERSON ? aims.pitch(entity) : 0;
        double level = StrictMath.cos(pitch);
        result.set(-StrictMath.sin(yaw) * level, StrictMath.sin(pitch), -StrictMath.cos(yaw) * level);
        return true;
    }

    /** Makes a vector's length 1, or -Z if it has none, and returns it. */
    public static Vector3f unit(Vector3f vector) {
        float length = Volume.length(vector.x, vector.y, vector.z);
        return length > 0 ? vector.div(length) : vector.set(0, 0, -1);
    }

    /** Whether a place is within an angle of a direction as seen from above, given that angle's cosine. Straight up is. */
    public static boolean isWithin(Vector3f direction, float cosine, Vector3f from, Vector3f place) {
        float x = place.x - from.x;
        float z = place.z - from.z;
        float far = Volume.length(x, 0, z);
        return cosine <= -1
                || far < 0.01f
                || x * direction.x + z * direction.z >= cosine * far * Volume.length(direction.x, 0, direction.z);
    }

    /** Turns an entity's -Z along a direction of any length, with no roll. */
    public static void turn(long entity, RotationEditor rotations, float x, float y, float z) {
        // Each pair is the sine and the cosine of half an angle, times some factor.
        float level = Volume.length(x, 0, z);
        float yawSine = x == 0 && z > 0 ? 1 : -x;
        float yawCosine = level == 0 ? 1 : level - z;
        float pitchCosine = Volume.length(x, y, z) + level;
        float length = Volume.length(yawSine, yawCosine, 0) * Volume.length(y, pitchCosine, 0);
        if (length > 0) {
            rotations.x(entity, yawCosine * y / length);
            rotations.y(entity, yawSine * pitchCosine / length);
            rotations.z(entity, -yawSine * y / length);
            rotations.w(entity, yawCosine * pitchCosine / length);
        }
    }
}
