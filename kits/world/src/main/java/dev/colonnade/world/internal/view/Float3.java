package dev.colonnade.world.internal.view;

import org.joml.Vector3fc;

/** A {@code vec3} among a shader's parameters. */
public record Float3(float x, float y, float z) {
    public static final Float3 ZERO = new Float3(0, 0, 0);

    public static Float3 of(Vector3fc vector) {
        return new Float3(vector.x(), vector.y(), vector.z());
    }

    /** This one if it has those values, so that what stays the same makes no garbage. */
    public Float3 updatedTo(Vector3fc vector) {
        return vector.equals(x, y, z) ? this : of(vector);
    }
}
