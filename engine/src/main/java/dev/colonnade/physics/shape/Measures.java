package dev.colonnade.physics.shape;

import dev.colonnade.mesh.Bounds;
import java.util.List;
import org.joml.Vector3f;

/** Fits the primitive shapes to bounds. */
final class Measures {
    private static final float FLAT_THICKNESS = 0.01f;

    private Measures() {}

    static Shape box(Bounds bounds) {
        Vector3f size = sizeOf(bounds);
        return centred(new Shape.Box(size.x, size.y, size.z), bounds);
    }

    static Shape sphere(Bounds bounds) {
        Vector3f size = sizeOf(bounds);
        return centred(new Shape.Sphere(size.get(size.maxComponent()) / 2), bounds);
    }

    static Shape capsule(Bounds bounds) {
        Vector3f size = sizeOf(bounds);
        return centred(new Shape.Capsule(Math.max(size.x, size.z) / 2, size.y), bounds);
    }

    static Shape cylinder(Bounds bounds) {
        Vector3f size = sizeOf(bounds);
        return centred(new Shape.Cylinder(Math.max(size.x, size.z) / 2, size.y), bounds);
    }

    private static Vector3f sizeOf(Bounds bounds) {
        Vector3f size = bounds.size();
        for (int axis = 0; axis < 3; axis++) {
            if (size.get(axis) < Shape.MIN_SIZE) {
                size.setComponent(axis, FLAT_THICKNESS);
            }
        }
        return size;
    }

    private static Shape centred(Shape shape, Bounds bounds) {
        Vector3f middle = bounds.min().add(bounds.max(), new Vector3f()).mul(0.5f);
        return middle.lengthSquared() == 0
                ? shape
                : new Shape.Compound(List.of(Part.at(shape, middle.x, middle.y, middle.z)));
    }
}
