package dev.colonnade.scene;

import dev.colonnade.ecs.Component;

/** Which way an entity is turned, as a quaternion. Unturned, it faces -Z. */
@Component
public record Rotation(float x, float y, float z, float w) {
    public static final Rotation DEFAULTS = new Rotation(0, 0, 0, 1);

    /** A turn about the vertical, anticlockwise as seen from above. It is the same on every platform. */
    public static Rotation aroundY(float radians) {
        return new Rotation(0, (float) StrictMath.sin(radians / 2.0), 0, (float) StrictMath.cos(radians / 2.0));
    }
}
