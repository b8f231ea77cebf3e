package dev.colonnade.scene;

import dev.colonnade.ecs.Component;

/**
 * Which way an entity is turned, as a quaternion. Unturned, it faces -Z. Turns are anticlockwise as seen from the tip of
 * their axis, and these methods give the same bits on every platform.
 */
@Component
public record Rotation(float x, float y, float z, float w) {
    public static final Rotation DEFAULTS = new Rotation(0, 0, 0, 1);

    /** A turn about the vertical. */
    public static Rotation aroundY(float radians) {
        return new Rotation(0, (float) StrictMath.sin(radians / 2.0), 0, (float) StrictMath.cos(radians / 2.0));
    }

    /**
     * A turn about an axis of any length.
     *
     * @throws IllegalArgumentException if the axis is zero
     */
    public static Rotation around(float x, float y, float z, float radians) {
        double length = Math.sqrt((double) x * x + (double) y * y + (double) z * z);
        if (length == 0) {
            throw new IllegalArgumentException("A rotation's axis cannot be zero");
        }
        double sine = StrictMath.sin(radians / 2.0) / length;
        return new Rotation(
                (float) (x * sine), (float) (y * sine), (float) (z * sine), (float) StrictMath.cos(radians / 2.0));
    }

    /** A roll about Z, then a pitch about X, then a yaw about Y, in radians. */
    public static Rotation euler(float x, float y, float z) {
        return around(0, 0, 1, z).then(around(1, 0, 0, x)).then(aroundY(y));
    }

    /** This turn, and then another about the parent's axes. */
    public Rotation then(Rotation next) {
        return new Rotation(
                next.w * x + next.x * w + next.y * z - next.z * y,
                next.w * y - next.x * z + next.y * w + next.z * x,
                next.w * z + next.x * y - next.y * x + next.z * w,
                next.w * w - next.x * x - next.y * y - next.z * z);
    }
}
