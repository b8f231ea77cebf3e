package dev.colonnade.physics.debug;

import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Finds the edges of the convex hull of some points, by Quickhull. Like the solver, it keeps the 256 that matter most. */
final class HullEdges {
    private static final int MAX_CORNERS = 256;

    /** Of the hull's size. A point that is nearer than this to a plane is in it, which floats' rounding calls for. */
    private static final double TOLERANCE = 1e-5;

    /** Two triangles whose normals agree this well are one face. */
    private static final double FLAT_COSINE = 1 - 1e-6;

    /** One side of a triangle. Its neighbour has the same one backwards. */
    private record Side(Vector3dc from, Vector3dc to) {
        Side reversed() {
            return new Side(to, from);
        }
    }

    /** Anticlockwise from outside, with the points that it has yet to take in. */
    private static final class Triangle {
        final List<Side> sides;
        final Vector3dc corner;
        final Vector3dc normal;
        final List<Vector3dc> outside = new ArrayList<>();
        Vector3dc farthest;

        Triangle(Vector3dc a, Vector3dc b, Vector3dc c) {
            sides = List.of(new Side(a, b), new Side(b, c), new Side(c, a));
            corner = a;
            farthest = a;
            normal = b.sub(a, new Vector3d()).cross(c.sub(a, new Vector3d())).normalize();
        }

        double heightOf(Vector3dc point) {
            return normal.dot(point.x() - corner.x(), point.y() - corner.y(), point.z() - corner.z());
        }
    }

    private final List<Triangle> triangles = new ArrayList<>();
    private final double tolerance;

    private HullEdges(double tolerance) {
        this.tolerance = tolerance;
    }

    static void forEach(FloatBuffer coordinates, BiConsumer<Vector3fc, Vector3fc> edge) {
        List<Vector3dc> points = new ArrayList<>();
        while (coordinates.hasRemaining()) {
            points.add(new Vector3d(coordinates.get(), coordinates.get(), coordinates.get()));
        }
        Vector3dc a = farthest(points, points.getFirst()::distanceSquared);
        Vector3dc b = farthest(points, a::distanceSquared);
        Vector3dc along = b.sub(a, new Vector3d()).normalize();
        ToDoubleFunction<Vector3dc> offLine =
                point -> point.sub(a, new Vector3d()).cross(along).length();
        Vector3dc c = farthest(points, offLine);
        HullEdges hull = new HullEdges(TOLERANCE * a.distance(b));
        if (!(offLine.applyAsDouble(c) > hull.tolerance)) {
            edge.accept(new Vector3f().set(a), new Vector3f().set(b));
            return;
        }
        Triangle base = new Triangle(a, b, c);
        Vector3dc top = farthest(points, point -> Math.abs(base.heightOf(point)));
        // A flat hull is the base of a pyramid, whose other edges are then left out.
        boolean flat = Math.abs(base.heightOf(top)) <= hull.tolerance;
        Vector3dc apex = flat ? base.normal.mul(a.distance(b), new Vector3d()).add(a) : top;
        hull.triangles.addAll(List.of(base, new Triangle(a, c, b)));
        hull.add(apex);
        hull.takeIn(points);
        hull.creases()
                .filter(side -> !flat || !(side.from.equals(apex) || side.to.equals(apex)))
                .forEach(side -> edge.accept(new Vector3f().set(side.from), new Vector3f().set(side.to)));
    }

    private void takeIn(List<Vector3dc> points) {
        assign(points, triangles);
        for (int corners = 4; corners < MAX_CORNERS; corners++) {
            Triangle next = farthest(triangles, triangle -> triangle.heightOf(triangle.farthest));
            if (next.outside.isEmpty()) {
                return;
            }
            add(next.farthest);
        }
    }

    /** Replaces the triangles that the corner sees with a cone from their rim. */
    private void add(Vector3dc corner) {
        List<Triangle> seen = triangles.stream()
                .filter(triangle -> triangle.heightOf(corner) > tolerance)
                .toList();
        Set<Side> sides = new LinkedHashSet<>();
        seen.forEach(triangle -> sides.addAll(triangle.sides));
        List<Triangle> cone = sides.stream()
                .filter(side -> !sides.contains(side.reversed()))
                .map(side -> new Triangle(side.from, side.to, corner))
                .toList();
        seen.forEach(triangle -> assign(triangle.outside, cone));
        triangles.removeAll(seen);
        triangles.addAll(cone);
    }

    private void assign(List<Vector3dc> points, List<Triangle> candidates) {
        for (Vector3dc point : points) {
            for (Triangle triangle : candidates) {
                double height = triangle.heightOf(point);
                if (height > tolerance) {
                    triangle.outside.add(point);
                    triangle.farthest = height > triangle.heightOf(triangle.farthest) ? point : triangle.farthest;
                    break;
                }
            }
        }
    }

    private Stream<Side> creases() {
        Map<Side, Vector3dc> normals = new LinkedHashMap<>();
        triangles.forEach(triangle -> triangle.sides.forEach(side -> normals.put(side, triangle.normal)));
        return normals.entrySet().stream()
                .filter(entry -> {
                    Vector3dc neighbour = normals.get(entry.getKey().reversed());
                    return neighbour == null || neighbour.dot(entry.getValue()) < FLAT_COSINE;
                })
                .map(Map.Entry::getKey);
    }

    private static <T> T farthest(List<T> candidates, ToDoubleFunction<? super T> distance) {
        return Collections.max(candidates, Comparator.comparingDouble(distance));
    }
}
