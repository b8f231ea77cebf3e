package dev.colonnade.vulkan.internal.detail;

import dev.colonnade.mesh.Geometry;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A convex solid over a few of a geometry's outermost vertices. Collapsing edges shrinks each piece of a character until little
 * is left, so that a distant crowd would fade. This keeps about as many pixels covered, with a dozen triangles at most.
 */
final class Hull {
    private static final int MOST_CORNERS = 8;

    /** It stops growing once it covers this share of what the character does. */
    private static final double ENOUGH = 0.85;

    /** One in the right colour is preferred if it covers this share. */
    private static final double ENOUGH_IF_PLAIN = 0.5;

    private static final double CONTRAST = 4;

    /** Along a side of the texture. */
    private static final int SWATCHES = 4;

    private record Edge(int from, int to) {}

    private record Face(int a, int b, int c) {
        Stream<Edge> edges() {
            return Stream.of(new Edge(a, b), new Edge(b, c), new Edge(c, a));
        }
    }

    private final Vector3fc[] points;
    private final int[] candidates;
    private final List<Face> faces = new ArrayList<>();

    private Hull(Vector3fc[] points, int[] candidates) {
        this.points = points;
        this.candidates = candidates;
    }

    /** The indices of its triangles, which are convex in the mean of the poses. */
    static IntBuffer around(Geometry geometry, List<FloatBuffer> poses, Silhouette silhouette) {
        Vector3fc[] points = new Vector3fc[geometry.vertexCount()];
        Arrays.setAll(points, vertex -> mean(poses, 3 * vertex));
        int[] typical = typicalVertices(geometry);
        IntBuffer plain = grow(points, ofCommonestSwatch(geometry, typical), silhouette);
        return silhouette.shareOf(plain) >= ENOUGH_IF_PLAIN ? plain : grow(points, typical, silhouette);
    }

    private static IntBuffer grow(Vector3fc[] points, int[] candidates, Silhouette silhouette) {
        Hull hull = new Hull(points, candidates);
        hull.start();
        for (int corners = 3; corners < MOST_CORNERS && silhouette.shareOf(hull.indices()) < ENOUGH; corners++) {
            hull.add(hull.best(hull::volumeAddedBy));
        }
        return hull.indices();
    }

    /** Where a texture is a palette, a triangle from one swatch to another would show all that lie between. */
    private static int[] ofCommonestSwatch(Geometry geometry, int[] vertices) {
        FloatBuffer uv = geometry.texCoords();
        Map<Integer, List<Integer>> bySwatch = IntStream.of(vertices)
                .boxed()
                .collect(Collectors.groupingBy(vertex ->
                        SWATCHES * (int) (uv.get(2 * vertex) * SWATCHES) + (int) (uv.get(2 * vertex + 1) * SWATCHES)));
        return Collections.max(bySwatch.values(), Comparator.comparingInt(List::size)).stream()
                .mapToInt(Integer::intValue)
                .toArray();
    }

    /** Those in use that are not far darker or brighter than most, or else black boots would colour the whole. */
    private static int[] typicalVertices(Geometry geometry) {
        IntBuffer indices = geometry.indices();
        int[] used =
                IntStream.range(0, indices.limit()).map(indices::get).distinct().toArray();
        FloatBuffer colors = geometry.attribute(Geometry.Attribute.COLOR).orElse(null);
        if (colors == null) {
            return used;
        }
        IntToDoubleFunction brightness =
                vertex -> Math.abs(colors.get(4 * vertex) + colors.get(4 * vertex + 1) + colors.get(4 * vertex + 2));
        double median = IntStream.of(used).mapToDouble(brightness).sorted().toArray()[used.length / 2];
        return IntStream.of(used)
                .filter(vertex -> !(brightness.applyAsDouble(vertex) > CONTRAST * median
                        || brightness.applyAsDouble(vertex) < median / CONTRAST))
                .toArray();
    }

    /** With both sides of one large triangle. */
    private void start() {
        int a = best(vertex -> points[vertex].distance(points[candidates[0]]));
        int b = best(vertex -> points[vertex].distance(points[a]));
        int c = best(vertex -> normalOf(new Face(a, b, vertex)).length());
        faces.addAll(List.of(new Face(a, b, c), new Face(a, c, b)));
    }

    private IntBuffer indices() {
        return IntBuffer.wrap(faces.stream()
                .flatMapToInt(face -> IntStream.of(face.a, face.b, face.c))
                .toArray());
    }

    /** Replaces the faces that a vertex sees with a fan from it to their rim. */
    private void add(int vertex) {
        List<Face> seen =
                faces.stream().filter(face -> volumeOver(face, vertex) > 0).toList();
        List<Edge> edges = seen.stream().flatMap(Face::edges).toList();
        faces.removeAll(seen);
        edges.stream()
                .filter(edge -> !edges.contains(new Edge(edge.to, edge.from)))
                .forEach(edge -> faces.add(new Face(edge.from, edge.to, vertex)));
    }

    private int best(IntToDoubleFunction score) {
        int best = candidates[0];
        double most = 0;
        for (int vertex : candidates) {
            double own = score.applyAsDouble(vertex);
            if (own > most) {
                best = vertex;
                most = own;
            }
        }
        return best;
    }

    private double volumeAddedBy(int vertex) {
        double volume = 0;
        for (Face face : faces) {
            volume += Math.max(0, volumeOver(face, vertex));
        }
        return volume;
    }

    private double volumeOver(Face face, int vertex) {
        return normalOf(face).dot(points[vertex].sub(points[face.a], new Vector3f())) / 6.0;
    }

    private Vector3f normalOf(Face face) {
        return points[face.b]
                .sub(points[face.a], new Vector3f())
                .cross(points[face.c].sub(points[face.a], new Vector3f()));
    }

    private static Vector3f mean(List<FloatBuffer> shapes, int at) {
        Vector3f sum = new Vector3f();
        shapes.forEach(shape -> sum.add(shape.get(at), shape.get(at + 1), shape.get(at + 2)));
        return sum.div(shapes.size());
    }
}
