package dev.colonnade.gameplay.player.internal.entity;

import dev.colonnade.scene.RotationRef;

/** Turns about the vertical, in radians to the left of -Z, with the same bits on every platform. */
public final class Angles {
    private Angles() {}

    /** Of a rotation with these parts. */
    public static float yawOf(float y, float w) {
        return wrap(2 * StrictMath.atan2(y, w));
    }

    public static float yawAlong(float x, float z) {
        return (float) StrictMath.atan2(-x, -z);
    }

    /** Into half a turn either way. */
    public static float wrap(double radians) {
        return (float) (radians - 2 * Math.PI * Math.rint(radians / (2 * Math.PI)));
    }

    /** By its series, since {@link StrictMath#sin} makes garbage until the JIT compiler has been over it. */
    public static float sin(double radians) {
        double halfTurns = Math.rint(radians / Math.PI);
        double x = radians - halfTurns * Math.PI;
        double sum = 1;
        for (int n = 13; n > 1; n -= 2) {
            sum = 1 - sum * x * x / (n * (n - 1));
        }
        return (float) (halfTurns % 2 == 0 ? x * sum : -x * sum);
    }

    public static float cos(double radians) {
        return sin(radians + Math.PI / 2);
    }

    public static void turn(RotationRef rotation, float yaw) {
        rotation.x(0);
        rotation.y(sin(yaw / 2));
        rotation.z(0);
        rotation.w(cos(yaw / 2));
    }
}
