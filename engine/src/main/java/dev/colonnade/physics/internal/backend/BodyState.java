package dev.colonnade.physics.internal.backend;

import java.nio.FloatBuffer;

/** A body's position, rotation, velocity and angular velocity. It is mutable, so that moving makes no garbage. */
public final class BodyState {
    public static final int FLOATS = 13;

    public float x;
    public float y;
    public float z;
    public float qx;
    public float qy;
    public float qz;
    public float qw = 1;
    public float vx;
    public float vy;
    public float vz;
    public float wx;
    public float wy;
    public float wz;

    public void setPosition(float newX, float newY, float newZ) {
        x = newX;
        y = newY;
        z = newZ;
    }

    public void setRotation(float newX, float newY, float newZ, float newW) {
        qx = newX;
        qy = newY;
        qz = newZ;
        qw = newW;
    }

    public void setVelocity(float newX, float newY, float newZ) {
        vx = newX;
        vy = newY;
        vz = newZ;
    }

    public void setAngularVelocity(float newX, float newY, float newZ) {
        wx = newX;
        wy = newY;
        wz = newZ;
    }

    public void set(BodyState other) {
        setPosition(other.x, other.y, other.z);
        setRotation(other.qx, other.qy, other.qz, other.qw);
        setVelocity(other.vx, other.vy, other.vz);
        setAngularVelocity(other.wx, other.wy, other.wz);
    }

    public boolean hasPositionOf(BodyState other) {
        return x == other.x && y == other.y && z == other.z;
    }

    public boolean hasPoseOf(BodyState other) {
        return hasPositionOf(other) && qx == other.qx && qy == other.qy && qz == other.qz && qw == other.qw;
    }

    public boolean hasVelocitiesOf(BodyState other) {
        return vx == other.vx && vy == other.vy && vz == other.vz && wx == other.wx && wy == other.wy && wz == other.wz;
    }

    /** Whether no number is NaN or infinite, given that none is near the greatest float. */
    public boolean isFinite() {
        return Float.isFinite(x + y + z + qx + qy + qz + qw + vx + vy + vz + wx + wy + wz);
    }

    public boolean isStill() {
        return vx == 0 && vy == 0 && vz == 0 && wx == 0 && wy == 0 && wz == 0;
    }

    public void write(FloatBuffer out) {
        out.put(x).put(y).put(z).put(qx).put(qy).put(qz).put(qw);
        out.put(vx).put(vy).put(vz).put(wx).put(wy).put(wz);
    }

    public void read(FloatBuffer in) {
        setPosition(in.get(), in.get(), in.get());
        setRotation(in.get(), in.get(), in.get(), in.get());
        setVelocity(in.get(), in.get(), in.get());
        setAngularVelocity(in.get(), in.get(), in.get());
    }
}
