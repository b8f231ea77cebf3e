package dev.colonnade.gameplay.player;

/** Checks of settings that are made in code. */
final class Numbers {
    private Numbers() {}

    static void positive(String name, float value) {
        require(value > 0 && Float.isFinite(value), name, "above zero", value);
    }

    static void notNegative(String name, float value) {
        require(value >= 0 && Float.isFinite(value), name, "zero or more", value);
    }

    static void between(String name, float min, float max, float value) {
        require(value >= min && value <= max, name, "from " + min + " to " + max, value);
    }

    private static void require(boolean holds, String name, String rule, float value) {
        if (!holds) {
            throw new IllegalArgumentException(name + " must be " + rule + ", not " + value);
        }
    }
}
