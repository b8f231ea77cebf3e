package dev.colonnade.gameplay.camera;

import dev.colonnade.physics.Physics;
import dev.colonnade.physics.RayProbe;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The arm of the third-person camera. It is cut short at once by what is in its way, and grows back gently. */
final class Boom {
    /** The room that the eye keeps around itself, which is more than its near plane needs. */
    private static final float CLEARANCE = 0.25f;

    /** Of what it lacks, 63% comes back in this time. */
    private static final double EASE_SECONDS = 0.3;

    private final RayProbe probe;
    private final Vector3f end = new Vector3f();
    private float length = Float.POSITIVE_INFINITY;

    Boom(Physics physics) {
        probe = physics.newProbe().ignoringCharacters();
    }

    /** Its length in this frame, from a local pivot along the rotation's +Z. */
    float extend(Vector3fc pivot, Quaternionfc rotation, float wanted, double seconds) {
        probe.from(pivot.x(), pivot.y(), pivot.z());
        float clear = clear(rotation, 0, 0, wanted);
        for (int corner = 0; corner < 4; corner++) {
            float x = corner % 2 == 0 ? CLEARANCE : -CLEARANCE;
            clear = Math.min(clear, clear(rotation, x, corner < 2 ? CLEARANCE : -CLEARANCE, wanted));
        }
        length =
                clear - length < 1e-3f ? clear : (float) (clear + (length - clear) * Math.exp(-seconds / EASE_SECONDS));
        return length;
    }

    /** How long it may be for the sake of one point beside its end. */
    private float clear(Quaternionfc rotation, float x, float y, float wanted) {
        rotation.transform(x, y, wanted + CLEARANCE, end);
        float reach = end.length();
        return probe.cast(end.x, end.y, end.z, reach)
                ? Math.max(0, probe.distance() / reach * (wanted + CLEARANCE) - CLEARANCE)
                : wanted;
    }
}
