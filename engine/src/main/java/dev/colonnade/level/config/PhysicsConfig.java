package dev.colonnade.level.config;

import dev.colonnade.yaml.YamlValue;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * A level's physics.
 *
 * @param gravity in metres a second squared
 */
public record PhysicsConfig(Vector3fc gravity) {
    /** The Earth's gravity. */
    public static final PhysicsConfig DEFAULTS = new PhysicsConfig(new Vector3f(0, -9.81f, 0));

    public PhysicsConfig {
        if (!gravity.isFinite()) {
            throw new IllegalArgumentException("'gravity' must be finite, not " + gravity);
        }
        gravity = new Vector3f(gravity);
    }

    static @Nullable PhysicsConfig read(YamlValue value, Values values) {
        if (!value.isMap()) {
            return value.flag(false) ? DEFAULTS : null;
        }
        YamlValue gravity = value.map().get("gravity");
        return gravity.isPresent() ? new PhysicsConfig(new Vector3f(values.vector(gravity))) : DEFAULTS;
    }
}
