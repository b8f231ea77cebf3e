package dev.colonnade.level.config;

import dev.colonnade.yaml.YamlValue;
import java.util.Arrays;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** A level's physics. */
public final class PhysicsConfig {
    /** The Earth's gravity. */
    public static final PhysicsConfig DEFAULTS = new PhysicsConfig(new Vector3f(0, -9.81f, 0));

    private final Vector3fc gravity;

    private PhysicsConfig(Vector3fc gravity) {
        if (!gravity.isFinite()) {
            throw new IllegalArgumentException("'gravity' must be finite, not " + gravity);
        }
        this.gravity = new Vector3f(gravity);
    }

    public PhysicsConfig withGravity(float x, float y, float z) {
        return new PhysicsConfig(new Vector3f(x, y, z));
    }

    /** In metres a second squared. */
    public Vector3fc gravity() {
        return gravity;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PhysicsConfig that && gravity.equals(that.gravity);
    }

    @Override
    public int hashCode() {
        return gravity.hashCode();
    }

    @Override
    public String toString() {
        return "PhysicsConfig" + Arrays.asList(gravity);
    }

    static @Nullable PhysicsConfig read(YamlValue value, Values values) {
        if (!value.isMap()) {
            return value.flag(false) ? DEFAULTS : null;
        }
        YamlValue gravity = value.map().get("gravity");
        return gravity.isPresent() ? new PhysicsConfig(new Vector3f(values.vector(gravity))) : DEFAULTS;
    }
}
