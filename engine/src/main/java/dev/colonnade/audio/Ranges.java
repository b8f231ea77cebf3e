package dev.colonnade.audio;

/** Keeps what is out of range, or no number, from the mixer. Each method returns its value. */
final class Ranges {
    static final float MIN_PITCH = 1 / 8f;
    static final float MAX_PITCH = 8;

    private Ranges() {}

    static float notNegative(String subject, float value) {
        if (!(value >= 0 && Float.isFinite(value))) {
            throw new IllegalArgumentException(subject + " must be a finite number of 0 or more, not " + value);
        }
        return value;
    }

    static float share(String subject, float value) {
        if (!(value >= 0 && value <= 1)) {
            throw new IllegalArgumentException(subject + " must be from 0 to 1, not " + value);
        }
        return value;
    }

    static float pitch(float value) {
        if (!(value >= MIN_PITCH && value <= MAX_PITCH)) {
            throw new IllegalArgumentException("pitch must be from 0.125 to 8, not " + value);
        }
        return value;
    }
}
