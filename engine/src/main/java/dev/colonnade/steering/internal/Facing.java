package dev.colonnade.steering.internal;

import dev.colonnade.scene.RotationColumns;
import dev.colonnade.storage.column.FloatColumn;

/** Turns agents about the vertical towards their velocities, with no trigonometry. A tilt that they have is kept. */
final class Facing {
    /** Below this many metres a second an agent turns more slowly, so that being jostled does not spin it. */
    private static final float FULL_TURN_SPEED = 0.25f;

    /** Picks a side for one that must turn right round. */
    private static final float NUDGE = 1e-6f;

    private Facing() {}

    static void turn(Agents agents, RotationColumns rotation) {
        int count = agents.count;
        if (!Lanes.any(agents.turnRate, count)) {
            return;
        }
        float[] x = agents.spareFloats[0];
        float[] y = agents.spareFloats[1];
        float[] z = agents.spareFloats[2];
        float[] w = agents.spareFloats[3];
        float[] ahead = agents.spareFloats[4];
        float[] aside = agents.spareFloats[5];
        float[] tangent = agents.spareFloats[6];
        float[] factor = agents.spareFloats[7];
        Lanes.load(rotation.x(), x);
        Lanes.load(rotation.y(), y);
        Lanes.load(rotation.z(), z);
        Lanes.load(rotation.w(), w);
        forwardX(x, y, z, w, ahead, count);
        forwardZ(x, y, z, w, aside, count);
        relate(ahead, aside, agents.velocityX, agents.velocityZ, count);
        halfTangent(ahead, aside, tangent, factor, count);
        limit(tangent, factor, agents.turnRate, agents.dt / 2, count);
        rotate(x, z, tangent, count);
        rotate(y, w, tangent, count);
        inverseLength(x, y, z, w, factor, count);
        store(x, factor, rotation.x());
        store(y, factor, rotation.y());
        store(z, factor, rotation.z());
        store(w, factor, rotation.w());
    }

    private static void forwardX(float[] x, float[] y, float[] z, float[] w, float[] forward, int count) {
        for (int i = 0; i < count; i++) {
            forward[i] = -2 * (x[i] * z[i] + y[i] * w[i]);
        }
    }

    private static void forwardZ(float[] x, float[] y, float[] z, float[] w, float[] forward, int count) {
        for (int i = 0; i < count; i++) {
            forward[i] = x[i] * x[i] + y[i] * y[i] - z[i] * z[i] - w[i] * w[i];
        }
    }

    /** Replaces the forward direction's X and Z with how much of the velocity lies ahead and to the left. */
    private static void relate(float[] ahead, float[] aside, float[] velocityX, float[] velocityZ, int count) {
        for (int i = 0; i < count; i++) {
            float forwardX = ahead[i];
            float forwardZ = aside[i];
            ahead[i] = forwardX * velocityX[i] + forwardZ * velocityZ[i];
            aside[i] = forwardZ * velocityX[i] - forwardX * velocityZ[i];
        }
    }

    /** The tangent of half the angle to turn by, and the speed. */
    private static void halfTangent(float[] ahead, float[] aside, float[] tangent, float[] speed, int count) {
        for (int i = 0; i < count; i++) {
            speed[i] = (float) Math.sqrt(ahead[i] * ahead[i] + aside[i] * aside[i]);
        }
        for (int i = 0; i < count; i++) {
            tangent[i] = (aside[i] + NUDGE * (speed[i] - ahead[i])) / (Math.abs(speed[i] + ahead[i]) + Lanes.TINY);
        }
    }

    private static void limit(float[] tangent, float[] speed, float[] rate, float halfStep, int count) {
        for (int i = 0; i < count; i++) {
            float most = rate[i] * halfStep * Math.min(1, speed[i] / FULL_TURN_SPEED);
            tangent[i] = Math.max(-most, Math.min(most, tangent[i]));
        }
    }

    /** Half of the product of the quaternion (0, tangent, 0, 1) and a rotation. */
    private static void rotate(float[] first, float[] second, float[] tangent, int count) {
        for (int i = 0; i < count; i++) {
            float was = first[i];
            first[i] = was + tangent[i] * second[i];
            second[i] -= tangent[i] * was;
        }
    }

    private static void inverseLength(float[] x, float[] y, float[] z, float[] w, float[] inverse, int count) {
        for (int i = 0; i < count; i++) {
            inverse[i] = 1 / (float) Math.sqrt(x[i] * x[i] + y[i] * y[i] + z[i] * z[i] + w[i] * w[i] + Lanes.TINY);
        }
    }

    private static void store(float[] values, float[] factor, FloatColumn column) {
        Lanes.multiply(values, factor, column.rows());
        Lanes.store(values, column);
    }
}
