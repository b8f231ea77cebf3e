package dev.colonnade.render;

import java.math.BigDecimal;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Checks the settings of a picture, so that no number out of range reaches a shader. */
final class Ranges {
    private Ranges() {}

    static void between(String key, double value, double min, double max) {
        if (!(value >= min && value <= max)) {
            throw new IllegalArgumentException(
                    "'%s' must be from %s to %s, not %s".formatted(key, plain(min), plain(max), value));
        }
    }

    static void share(String key, float value) {
        between(key, value, 0, 1);
    }

    static void notNegative(String key, float value) {
        if (!(value >= 0 && Float.isFinite(value))) {
            throw new IllegalArgumentException("'" + key + "' must be finite and 0 or more, not " + value);
        }
    }

    /** It may be infinite. */
    static void positive(String key, float value) {
        if (!(value > 0)) {
            throw new IllegalArgumentException("'" + key + "' must be more than 0, not " + value);
        }
    }

    static void finite(String key, float value) {
        if (!Float.isFinite(value)) {
            throw new IllegalArgumentException("'" + key + "' must be finite, not " + value);
        }
    }

    /** A copy of a light's direction. */
    static Vector3fc direction(Vector3fc direction) {
        if (!(direction.lengthSquared() > 0 && Float.isFinite(direction.lengthSquared()))) {
            throw new IllegalArgumentException("A light's direction must be finite and not zero: " + direction);
        }
        return new Vector3f(direction);
    }

    /** A copy of a light's position. */
    static Vector3fc position(Vector3fc position) {
        if (!position.isFinite()) {
            throw new IllegalArgumentException("A light's position must be finite: " + position);
        }
        return new Vector3f(position);
    }

    private static String plain(double limit) {
        return BigDecimal.valueOf(limit).stripTrailingZeros().toPlainString();
    }
}
