package dev.colonnade.spatial.internal.ray;

import dev.colonnade.mesh.Geometry;
import dev.colonnade.spatial.internal.search.Positions;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A geometry's finite triangles, with a tree over them that is built when a ray first comes near. It does not refer to
 * the geometry, so that it can be cached for as long as that lives.
 */
final class Triangles {
    private final FloatBuffer positions;
    private final IntBuffer indices;
    private final int[] finite;
    private final Boxes bounds = new Boxes();
    private volatile @Nullable BoxTree tree;

    Triangles(Geometry geometry) {
        positions = geometry.positions();
        indices = geometry.indices();
        finite = IntStream.range(0, geometry.triangleCount())
                .filter(this::isFinite)
                .toArray();
        bounds.reserve(2);
        for (int triangle = 0; triangle < finite.length; triangle++) {
            measure(triangle, bounds, Math.min(triangle, 1));
            bounds.include(0, bounds, Math.min(triangle, 1));
        }
    }

    /** Its first box holds all the triangles. */
    Boxes bounds() {
        return bounds;
    }

    float coordinate(int triangle, int corner, int axis) {
        return positions.get(3 * indices.get(3 * finite[triangle] + corner) + axis);
    }

    BoxTree tree() {
        BoxTree built = tree;
        return built == null ? buildTree() : built;
    }

    private synchronized BoxTree buildTree() {
        BoxTree built = tree;
        if (built == null) {
            Boxes boxes = new Boxes();
            boxes.reserve(finite.length);
            for (int triangle = 0; triangle < finite.length; triangle++) {
                measure(triangle, boxes, triangle);
            }
            built = new BoxTree();
            built.build(boxes, finite.length, new MortonOrder());
            tree = built;
        }
        return built;
    }

    private void measure(int triangle, Boxes boxes, int box) {
        for (int axis = 0; axis < 3; axis++) {
            float a = coordinate(triangle, 0, axis);
            float b = coordinate(triangle, 1, axis);
            float c = coordinate(triangle, 2, axis);
            boxes.set(box, axis, Math.min(a, Math.min(b, c)), Math.max(a, Math.max(b, c)));
        }
    }

    private boolean isFinite(int original) {
        for (int corner = 0; corner < 3; corner++) {
            int at = 3 * indices.get(3 * original + corner);
            if (!Positions.isFinite(positions.get(at), positions.get(at + 1), positions.get(at + 2))) {
                return false;
            }
        }
        return true;
    }
}
