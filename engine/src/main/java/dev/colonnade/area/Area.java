package dev.colonnade.area;

import dev.colonnade.ecs.GameRandom;
import org.joml.Vector3f;

/**
 * A shape around a point, in which things are scattered evenly. It can be a field of a component.
 *
 * @param x half its extent along X, in metres; and so for {@code y} and {@code z}
 * @param round whether it is the ellipsoid inside that box
 */
public record Area(float x, float y, float z, boolean round) {
    public static final Area POINT = new Area(0, 0, 0, false);

    public Area {
        if (!(x >= 0 && y >= 0 && z >= 0 && Float.isFinite(Math.max(x, Math.max(y, z))))) {
            throw new IllegalArgumentException(
                    "An area's extents must be finite and not negative, not %s, %s and %s".formatted(x, y, z));
        }
    }

    /** With these whole sides. One of zero makes it flat. */
    public static Area box(float width, float height, float depth) {
        return new Area(width / 2, height / 2, depth / 2, false);
    }

    /** A level disc. */
    public static Area circle(float radius) {
        return new Area(radius, 0, radius, true);
    }

    public static Area sphere(float radius) {
        return new Area(radius, radius, radius, true);
    }

    public Area scaled(float factor) {
        return new Area(x * factor, y * factor, z * factor, round);
    }

    /** Stores a point of it in {@code result} and returns that. It is the same on every platform. */
    public Vector3f pick(GameRandom random, Vector3f result) {
        float a;
        float b;
        float c;
        do {
            a = along(x, random);
            b = along(y, random);
            c = along(z, random);
        } while (round && a * a + b * b + c * c > 1);
        return result.set(a * x, b * y, c * z);
    }

    private static float along(float extent, GameRandom random) {
        return extent == 0 ? 0 : 2 * random.nextFloat() - 1;
    }
}
