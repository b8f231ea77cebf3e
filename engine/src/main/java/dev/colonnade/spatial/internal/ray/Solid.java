package dev.colonnade.spatial.internal.ray;

import dev.colonnade.mesh.Geometry;
import dev.colonnade.mesh.Mesh;
import java.util.Arrays;
import java.util.function.Function;

/** A mesh as rays meet it: the triangles of each part, and the box around them all. */
final class Solid {
    private final Mesh mesh;
    private final Triangles[] parts;
    private final double[] center = new double[3];
    private final double[] halfSize = new double[3];

    Solid(Mesh mesh, Function<Geometry, Triangles> triangles) {
        this.mesh = mesh;
        parts = mesh.parts().stream().map(Mesh.Part::geometry).map(triangles).toArray(Triangles[]::new);
        Boxes bounds = new Boxes();
        bounds.reserve(1);
        if (parts.length > 0) {
            bounds.copy(0, parts[0].bounds(), 0);
        }
        for (Triangles part : parts) {
            bounds.include(0, part.bounds(), 0);
        }
        Arrays.setAll(center, axis -> bounds.center(0, axis));
        Arrays.setAll(halfSize, axis -> bounds.halfSize(0, axis));
    }

    Mesh mesh() {
        return mesh;
    }

    int partCount() {
        return parts.length;
    }

    Triangles triangles(int part) {
        return parts[part];
    }

    boolean isDoubleSided(int part) {
        return mesh.parts().get(part).material().isDoubleSided();
    }

    double center(int axis) {
        return center[axis];
    }

    double halfSize(int axis) {
        return halfSize[axis];
    }
}
