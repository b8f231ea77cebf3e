package dev.colonnade.world.internal.foliage.shape;

import dev.colonnade.mesh.Color;
import dev.colonnade.world.internal.Colors;

/** A point, a direction or a linear colour. It is immutable, so that a shape reads as a formula. */
record Vec(float x, float y, float z) {
    static final Vec ZERO = new Vec(0, 0, 0);
    static final Vec UP = new Vec(0, 1, 0);

    static Vec of(double x, double y, double z) {
        return new Vec((float) x, (float) y, (float) z);
    }

    static Vec of(Color color) {
        return new Vec(color.r(), color.g(), color.b());
    }

    static Vec srgb(int rgb) {
        return of(Colors.srgb(rgb));
    }

    /** The level unit vector at a share of a full turn. */
    static Vec around(double turns) {
        return of(StrictMath.cos(2 * Math.PI * turns), 0, StrictMath.sin(2 * Math.PI * turns));
    }

    Vec plus(Vec other, double factor) {
        return of(x + other.x * factor, y + other.y * factor, z + other.z * factor);
    }

    Vec minus(Vec other) {
        return plus(other, -1);
    }

    Vec up(double metres) {
        return plus(UP, metres);
    }

    Vec times(double factor) {
        return ZERO.plus(this, factor);
    }

    Vec times(double alongX, double alongY, double alongZ) {
        return of(x * alongX, y * alongY, z * alongZ);
    }

    Vec towards(Vec other, double share) {
        return plus(other.minus(this), share);
    }

    float dot(Vec other) {
        return x * other.x + y * other.y + z * other.z;
    }

    Vec cross(Vec other) {
        return new Vec(y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x);
    }

    float length() {
        return (float) Math.sqrt(dot(this));
    }

    Vec unit() {
        return length() == 0 ? UP : times(1 / length());
    }
}
