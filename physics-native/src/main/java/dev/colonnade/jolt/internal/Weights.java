package dev.colonnade.jolt.internal;

import com.github.stephengold.joltjni.MassProperties;
import com.github.stephengold.joltjni.MotionProperties;
import com.github.stephengold.joltjni.ShapeRefC;
import com.github.stephengold.joltjni.Vec3;
import com.github.stephengold.joltjni.enumerate.EAllowedDofs;

/** Gives a dynamic body its mass, and the inertia of its shape. */
final class Weights {
    /** Jolt gives a body with very little inertia that of a ball 2 m wide, so each is weighed at this mass and scaled. */
    private static final float WEIGHING_KILOGRAMS = 1024;

    /** Between a body's moments. A needle's least is lost in rounding, and may even come out negative. */
    private static final float MAX_RATIO = 1e4f;

    private Weights() {}

    static void set(MotionProperties motion, ShapeRefC shape, float kilograms) {
        try (MassProperties mass = shape.getMassProperties()) {
            mass.scaleToMass(WEIGHING_KILOGRAMS);
            motion.setMassProperties(EAllowedDofs.All, mass);
        }
        Vec3 inverse = motion.getInverseInertiaDiagonal();
        float x = Math.abs(inverse.getX());
        float y = Math.abs(inverse.getY());
        float z = Math.abs(inverse.getZ());
        float most = MAX_RATIO * Math.min(x, Math.min(y, z));
        float factor = WEIGHING_KILOGRAMS / kilograms;
        inverse.set(factor * Math.min(x, most), factor * Math.min(y, most), factor * Math.min(z, most));
        motion.setInverseInertia(inverse, motion.getInertiaRotation());
        motion.setInverseMass(1 / kilograms);
    }
}
