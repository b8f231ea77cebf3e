package dev.colonnade.net.client;

import org.joml.Vector3f;
import org.joml.Vector4f;

/** The last few poses that the server has given of one entity, each as a position and a quaternion. */
final class Track {
    static final int FLOATS = 7;

    private static final int SAMPLES = 12;

    private final long[] ticks = new long[SAMPLES];
    private final float[] poses = new float[SAMPLES * FLOATS];
    private int count;

    /** Whether the interpolation lists it as on its way. */
    boolean isMoving;

    long lastTick() {
        return count == 0 ? Long.MIN_VALUE : ticks[count - 1];
    }

    void restart(long tick, float[] pose) {
        count = 0;
        add(tick, pose);
    }

    void add(long tick, float[] pose) {
        if (count == SAMPLES) {
            count--;
            System.arraycopy(ticks, 1, ticks, 0, count);
            System.arraycopy(poses, FLOATS, poses, 0, count * FLOATS);
        }
        ticks[count] = tick;
        System.arraycopy(pose, 0, poses, count++ * FLOATS, FLOATS);
    }

    /** It stands at its first pose before that, and at its last after. A move faster than {@code leapPerStep} is a leap, and not shown. */
    void sample(double tick, float leapPerStep, float[] pose) {
        int after = count - 1;
        while (after > 0 && ticks[after - 1] >= tick) {
            after--;
        }
        int before = Math.max(0, after - 1);
        int from = before * FLOATS;
        int to = after * FLOATS;
        long steps = ticks[after] - ticks[before];
        float share = steps <= 0 ? 1 : (float) Math.clamp((tick - ticks[before]) / steps, 0, 1);
        float metres = Vector3f.distance(
                poses[from], poses[from + 1], poses[from + 2], poses[to], poses[to + 1], poses[to + 2]);
        if (share == 1 || !(metres <= leapPerStep * steps)) {
            System.arraycopy(poses, share == 1 ? to : from, pose, 0, FLOATS);
        } else {
            blend(from, to, share, pose);
        }
    }

    private void blend(int from, int to, float share, float[] pose) {
        float alike = 0;
        for (int i = 3; i < FLOATS; i++) {
            alike += poses[from + i] * poses[to + i];
        }
        for (int i = 0; i < FLOATS; i++) {
            // A quaternion and its negative are one rotation, and the nearer of them is the shorter turn.
            float end = i >= 3 && alike < 0 ? -poses[to + i] : poses[to + i];
            pose[i] = poses[from + i] + share * (end - poses[from + i]);
        }
        float length = Vector4f.length(pose[3], pose[4], pose[5], pose[6]);
        for (int i = 3; i < FLOATS && length > 0; i++) {
            pose[i] /= length;
        }
    }
}
