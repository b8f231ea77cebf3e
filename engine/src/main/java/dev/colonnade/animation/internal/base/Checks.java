package dev.colonnade.animation.internal.base;

/** Refuses numbers where they are given, not where they are played. */
public final class Checks {
    private Checks() {}

    public static float finite(String what, float value) {
        if (!Float.isFinite(value)) {
            throw new IllegalArgumentException(what + " must be finite, not " + value);
        }
        return value;
    }

    public static float notNegative(String what, float value) {
        if (finite(what, value) < 0) {
            throw new IllegalArgumentException(what + " must be zero or more, not " + value);
        }
        return value;
    }

    public static float share(String what, float value) {
        if (!(value >= 0 && value <= 1)) {
            throw new IllegalArgumentException(what + " must be from 0 to 1, not " + value);
        }
        return value;
    }
}
