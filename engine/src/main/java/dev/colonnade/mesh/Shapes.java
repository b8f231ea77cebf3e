package dev.colonnade.mesh;

import java.util.stream.IntStream;

/**
 * Primitive geometries, centred on the origin, with sizes in metres. Seen from outside, a texture is upright and not
 * mirrored. Every call builds a new geometry, so keep and share the result.
 *
 * <p>Each method throws {@link IllegalArgumentException} for a size that is not positive and finite. {@code segments}
 * is the number of steps in a full circle, from 3 to 1,024, and 32 where it is left out.
 */
public final class Shapes {
    private static final int SEGMENTS = 32;
    private static final int MAX_SEGMENTS = 1024;

    private Shapes() {}

    /** A box with the whole texture on each face. */
    public static Geometry box(float width, float height, float depth) {
        return FlatShapes.box(size("width", width), size("height", height), size("depth", depth));
    }

    /** A rectangle that faces +Y. */
    public static Geometry ground(float width, float depth) {
        return FlatShapes.ground(size("width", width), size("depth", depth));
    }

    /** A rectangle that faces +Z. */
    public static Geometry plane(float width, float height) {
        return FlatShapes.plane(size("width", width), size("height", height));
    }

    public static Geometry disc(float radius) {
        return disc(radius, SEGMENTS);
    }

    /** A disc that faces +Z. */
    public static Geometry disc(float radius, int segments) {
        return FlatShapes.disc(size("radius", radius), segments(segments));
    }

    public static Geometry sphere(float radius) {
        return sphere(radius, SEGMENTS);
    }

    /** A sphere of meridians and parallels, with its poles on the Y axis. */
    public static Geometry sphere(float radius, int segments) {
        return TurnedShapes.capsule(size("radius", radius), 0, segments(segments));
    }

    public static Geometry capsule(float radius, float height) {
        return capsule(radius, height, SEGMENTS);
    }

    /** An upright capsule. Its height includes both caps, so it is at least twice the radius. */
    public static Geometry capsule(float radius, float height, int segments) {
        if (size("height", height) < 2 * size("radius", radius)) {
            throw new IllegalArgumentException(
                    "A capsule's height includes its caps, so with radius %s it must be at least %s, not %s"
                            .formatted(radius, 2 * radius, height));
        }
        return TurnedShapes.capsule(radius, height - 2 * radius, segments(segments));
    }

    public static Geometry cylinder(float radius, float height) {
        return cylinder(radius, height, SEGMENTS);
    }

    /** An upright cylinder, closed at both ends. */
    public static Geometry cylinder(float radius, float height, int segments) {
        return cone(size("radius", radius), radius, height, segments);
    }

    public static Geometry cone(float bottomRadius, float topRadius, float height) {
        return cone(bottomRadius, topRadius, height, SEGMENTS);
    }

    /** A cylinder that tapers. One of the radii may be 0, which makes that end a point. */
    public static Geometry cone(float bottomRadius, float topRadius, float height, int segments) {
        if (!(Math.min(bottomRadius, topRadius) >= 0)) {
            throw new IllegalArgumentException("A cone's radii cannot be %s and %s".formatted(bottomRadius, topRadius));
        }
        size("larger radius", Math.max(bottomRadius, topRadius));
        return TurnedShapes.cone(bottomRadius, topRadius, size("height", height), segments(segments));
    }

    public static Geometry torus(float radius, float tubeRadius) {
        return torus(radius, tubeRadius, SEGMENTS);
    }

    /** A ring around the Y axis. {@code radius} reaches the middle of the tube, and must exceed the tube's radius. */
    public static Geometry torus(float radius, float tubeRadius, int segments) {
        return TurnedShapes.torus(radius, tube(radius, tubeRadius), segments(segments));
    }

    /** A trefoil knot. */
    public static Geometry torusKnot(float radius, float tubeRadius) {
        return torusKnot(radius, tubeRadius, 2, 3);
    }

    /**
     * A tube that winds {@code p} times around the Y axis and {@code q} times through the hole, between 0.5 and 1.5
     * times {@code radius} from the axis. Both counts are from 1 to 32 and have no common factor.
     */
    public static Geometry torusKnot(float radius, float tubeRadius, int p, int q) {
        count("p", p, 1, 32);
        count("q", q, 1, 32);
        if (IntStream.rangeClosed(2, p).anyMatch(factor -> p % factor == 0 && q % factor == 0)) {
            throw new IllegalArgumentException(
                    "A knot's p and q must have no common factor, but are %d and %d".formatted(p, q));
        }
        return new TorusKnot(radius, tube(radius, tubeRadius), p, q).geometry();
    }

    /** A sphere of near-equal triangles: an icosahedron with each edge cut into 1 to 128 {@code subdivisions}. */
    public static Geometry icoSphere(float radius, int subdivisions) {
        return IcoSphere.of(size("radius", radius), count("subdivisions", subdivisions, 1, 128));
    }

    private static float tube(float radius, float tubeRadius) {
        if (size("tubeRadius", tubeRadius) >= size("radius", radius)) {
            throw new IllegalArgumentException(
                    "A shape's tubeRadius must be less than its radius %s, not %s".formatted(radius, tubeRadius));
        }
        return tubeRadius;
    }

    private static float size(String name, float value) {
        if (!(value > 0 && Float.isFinite(value))) {
            throw new IllegalArgumentException("A shape's " + name + " must be positive and finite, not " + value);
        }
        return value;
    }

    private static int segments(int segments) {
        return count("segments", segments, 3, MAX_SEGMENTS);
    }

    private static int count(String name, int value, int min, int max) {
        if (value < min || value > max) {
            throw new IllegalArgumentException(
                    "A shape's %s must be from %d to %d, not %d".formatted(name, min, max, value));
        }
        return value;
    }
}
