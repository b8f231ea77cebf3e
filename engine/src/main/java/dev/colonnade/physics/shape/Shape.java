package dev.colonnade.physics.shape;

import dev.colonnade.mesh.Bounds;
import dev.colonnade.scene.Position;
import java.util.List;

/**
 * The shape of a collider, in metres around its own origin. Equal shapes share their native data. Each is checked when it
 * is made, and throws an {@link IllegalArgumentException} for a size or a coordinate that is out of range.
 */
public sealed interface Shape
        permits Shape.Box,
                Shape.Sphere,
                Shape.Capsule,
                Shape.Cylinder,
                Shape.Compound,
                Hull,
                TriangleMesh,
                HeightField {
    float MIN_SIZE = 0.001f;
    float MAX_SIZE = 1e6f;

    record Box(float width, float height, float depth) implements Shape {
        public Box {
            Sizes.checkSize("a box's width", width);
            Sizes.checkSize("a box's height", height);
            Sizes.checkSize("a box's depth", depth);
        }
    }

    record Sphere(float radius) implements Shape {
        public Sphere {
            Sizes.checkSize("a sphere's diameter", 2 * radius);
        }
    }

    /** Upright. The height includes the round ends, and one of less than the diameter gives a sphere. */
    record Capsule(float radius, float height) implements Shape {
        public Capsule {
            Sizes.checkSize("a capsule's diameter", 2 * radius);
            Sizes.checkSize("a capsule's height", height);
        }
    }

    /** Upright. */
    record Cylinder(float radius, float height) implements Shape {
        public Cylinder {
            Sizes.checkSize("a cylinder's diameter", 2 * radius);
            Sizes.checkSize("a cylinder's height", height);
        }
    }

    /** Several shapes as one, or one away from the origin. Parts that are compounds themselves are replaced by theirs. */
    record Compound(List<Part> parts) implements Shape {
        public Compound {
            parts = parts.stream().flatMap(Part::leaves).toList();
            if (parts.isEmpty()) {
                throw new IllegalArgumentException("a compound shape needs a part");
            }
            for (Part part : parts) {
                Position at = part.position();
                Sizes.checkCoordinates("a part's position", at.x(), at.y(), at.z());
            }
        }
    }

    /** The box around the bounds. A flat one is made 1 cm thick. */
    static Shape boxAround(Bounds bounds) {
        return Measures.box(bounds);
    }

    /** The sphere whose diameter is the longest side of the bounds. */
    static Shape sphereIn(Bounds bounds) {
        return Measures.sphere(bounds);
    }

    /** The upright capsule that is as high and as wide as the bounds. */
    static Shape capsuleIn(Bounds bounds) {
        return Measures.capsule(bounds);
    }

    /** The upright cylinder that is as high and as wide as the bounds. */
    static Shape cylinderIn(Bounds bounds) {
        return Measures.cylinder(bounds);
    }

    /** Stretched along its axes, and mirrored by a negative factor. What is round stays so, by the largest factor. */
    default Shape scaled(float x, float y, float z) {
        return Stretch.scale(x, y, z).apply(this);
    }

    /**
     * With each triangle mesh and height field replaced by its hull. Those two have no inside, so they cannot be the
     * shape of a dynamic body, a sensor or a query.
     */
    default Shape solid() {
        return switch (this) {
            case TriangleMesh mesh -> new Hull(mesh.positions());
            case HeightField field -> field.triangles().solid();
            case Compound(List<Part> parts) ->
                new Compound(parts.stream()
                        .map(part -> new Part(part.name(), part.shape().solid(), part.position(), part.rotation()))
                        .toList());
            default -> this;
        };
    }
}
