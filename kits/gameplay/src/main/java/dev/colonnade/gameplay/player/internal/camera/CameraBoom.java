package dev.colonnade.gameplay.player.internal.camera;

import dev.colonnade.gameplay.player.internal.config.PlayerCameraConfig;
import dev.colonnade.physics.Physics;
import dev.colonnade.physics.RayProbe;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The arm of the third-person camera. It is cut short at once by what is in its way, and grows back gently. */
final class CameraBoom {
    /** The room that the eye keeps around itself, which is more than its near plane needs. */
    private static final float CLEARANCE = 0.25f;

    /** Of what it lacks, 63% comes back in this time. */
    private static final double EASE_SECONDS = 0.3;

    private final RayProbe probe;
    private final float wanted;

    /** Where its end is for each metre of its length. */
    private final Vector3fc slant;

    private final Vector3f end = new Vector3f();
    private float length = Float.POSITIVE_INFINITY;

    CameraBoom(Physics physics, PlayerCameraConfig setup) {
        probe = physics.newProbe().ignoringCharacters();
        wanted = setup.distance();
        slant = new Vector3f(setup.shoulderX(), setup.shoulderY(), wanted).div(wanted);
    }

    /** Stores where it ends in this frame, from a local pivot and in the rotation's axes. The result may be the pivot. */
    void extend(Vector3fc pivot, Quaternionfc rotation, double seconds, Vector3f result) {
        probe.from(pivot.x(), pivot.y(), pivot.z());
        float clear = clear(rotation, 0, 0);
        for (int corner = 0; corner < 4; corner++) {
            float x = corner % 2 == 0 ? CLEARANCE : -CLEARANCE;
            clear = Math.min(clear, clear(rotation, x, corner < 2 ? CLEARANCE : -CLEARANCE));
        }
        length =
                clear - length < 1e-3f ? clear : (float) (clear + (length - clear) * Math.exp(-seconds / EASE_SECONDS));
        slant.mul(length, result);
    }

    /** How long it may be for the sake of one point beside its end. */
    private float clear(Quaternionfc rotation, float x, float y) {
        rotation.transform(slant.mul(wanted + CLEARANCE, end).add(x, y, 0));
        float reach = end.length();
        return probe.cast(end.x, end.y, end.z, reach)
                ? Math.max(0, probe.distance() / reach * (wanted + CLEARANCE) - CLEARANCE)
                : wanted;
    }
}
