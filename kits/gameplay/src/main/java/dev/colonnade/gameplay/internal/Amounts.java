package dev.colonnade.gameplay.internal;

/** Checks of the numbers that games give, and timers in seconds. */
public final class Amounts {
    private Amounts() {}

    /** Returns the number, or throws an {@link IllegalArgumentException} that names it. */
    public static float notNegative(String name, float number) {
        if (!(number >= 0 && Float.isFinite(number))) {
            throw new IllegalArgumentException(name + " must be finite and not negative, not " + number);
        }
        return number;
    }

    /** Returns the number, or throws an {@link IllegalArgumentException} that names it. */
    public static float positive(String name, float number) {
        if (!(number > 0 && Float.isFinite(number))) {
            throw new IllegalArgumentException(name + " must be finite and above zero, not " + number);
        }
        return number;
    }

    /** Returns the number, or throws an {@link IllegalArgumentException} that names it. */
    public static float atMost(String name, float number, float limit) {
        if (number > limit) {
            throw new IllegalArgumentException(name + " must be at most " + limit + ", not " + number);
        }
        return number;
    }

    /** Returns the number, or throws an {@link IllegalArgumentException} that names it. */
    public static float between(String name, float number, float min, float max) {
        if (!(number >= min && number <= max)) {
            throw new IllegalArgumentException(name + " must be from " + min + " to " + max + ", not " + number);
        }
        return number;
    }

    /** What is left of a timer after a step. It ends at the nearest step, so that rounding never adds one. */
    public static float countDown(float seconds, float dt) {
        return seconds < 1.5f * dt ? 0 : seconds - dt;
    }
}
