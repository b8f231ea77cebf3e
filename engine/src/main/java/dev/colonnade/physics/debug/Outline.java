package dev.colonnade.physics.debug;

import dev.colonnade.physics.shape.HeightField;
import dev.colonnade.physics.shape.Hull;
import dev.colonnade.physics.shape.Shape;
import dev.colonnade.physics.shape.TriangleMesh;
import dev.colonnade.render.Lines;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.IntFunction;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The lines that show one shape, in its own space. */
final class Outline {
    private static final int SEGMENTS_PER_HALF_TURN = 12;

    /** The same line whichever end comes first. */
    private record Edge(Vector3fc from, Vector3fc to) {
        private static final Comparator<Vector3fc> ORDER = Comparator.comparingDouble(Vector3fc::x)
                .thenComparingDouble(Vector3fc::y)
                .thenComparingDouble(Vector3fc::z);

        static Edge between(Vector3fc one, Vector3fc other) {
            return ORDER.compare(one, other) <= 0 ? new Edge(one, other) : new Edge(other, one);
        }
    }

    private final Set<Edge> edges = new LinkedHashSet<>();

    private Outline() {}

    /** The x, y and z of each line's two ends. The shape is a compound's part, and so no compound itself. */
    static float[] of(Shape shape) {
        Outline outline = new Outline();
        switch (shape) {
            case Shape.Box box -> outline.addBox(box);
            case Shape.Sphere(float radius) -> outline.addCapsule(radius, 0);
            case Shape.Capsule(float radius, float height) ->
                outline.addCapsule(radius, Math.max(0, height / 2 - radius));
            case Shape.Cylinder(float radius, float height) -> outline.addTube(radius, height / 2);
            case Hull hull -> HullEdges.forEach(hull.points(), outline::add);
            case TriangleMesh mesh -> outline.addTriangles(mesh);
            case HeightField field -> outline.addGrid(field);
            case Shape.Compound _ -> throw new IllegalArgumentException("A compound is drawn part by part");
        }
        FloatBuffer ends = FloatBuffer.allocate(6 * outline.edges.size());
        for (Edge edge : outline.edges) {
            ends.put(edge.from.x()).put(edge.from.y()).put(edge.from.z());
            ends.put(edge.to.x()).put(edge.to.y()).put(edge.to.z());
        }
        return ends.array();
    }

    private void addBox(Shape.Box box) {
        IntFunction<Vector3f> corner = bits -> new Vector3f(bits & 1, bits >> 1 & 1, bits >> 2)
                .sub(0.5f, 0.5f, 0.5f)
                .mul(box.width(), box.height(), box.depth());
        for (int bits = 0; bits < 8; bits++) {
            for (int axis = 0; axis < 3; axis++) {
                add(corner.apply(bits), corner.apply(bits | 1 << axis));
            }
        }
    }

    /** A tube with two half circles over each end. */
    private void addCapsule(float radius, float halfTube) {
        addTube(radius, halfTube);
        for (int end = -1; end <= 1; end += 2) {
            Vector3f middle = new Vector3f(0, end * halfTube, 0);
            Vector3f pole = new Vector3f(0, end * radius, 0);
            addHalfCircle(middle, new Vector3f(radius, 0, 0), pole);
            addHalfCircle(middle, new Vector3f(0, 0, radius), pole);
        }
    }

    /** Two rings and four lines between them. */
    private void addTube(float radius, float halfHeight) {
        for (int side = -1; side <= 1; side += 2) {
            Vector3f start = new Vector3f(radius, 0, 0);
            Vector3f through = new Vector3f(0, 0, side * radius);
            addHalfCircle(new Vector3f(0, halfHeight, 0), start, through);
            addHalfCircle(new Vector3f(0, -halfHeight, 0), start, through);
            add(new Vector3f(side * radius, -halfHeight, 0), new Vector3f(side * radius, halfHeight, 0));
            add(new Vector3f(0, -halfHeight, side * radius), new Vector3f(0, halfHeight, side * radius));
        }
    }

    private void addHalfCircle(Vector3fc middle, Vector3fc start, Vector3fc through) {
        IntFunction<Vector3f> point = step -> {
            double angle = Math.PI * step / SEGMENTS_PER_HALF_TURN;
            return new Vector3f(middle)
                    .add(start.mul((float) StrictMath.cos(angle), new Vector3f()))
                    .add(through.mul((float) StrictMath.sin(angle), new Vector3f()));
        };
        for (int step = 0; step < SEGMENTS_PER_HALF_TURN; step++) {
            add(point.apply(step), point.apply(step + 1));
        }
    }

    private void addTriangles(TriangleMesh mesh) {
        FloatBuffer positions = mesh.positions();
        IntBuffer indices = mesh.indices();
        IntFunction<Vector3f> corner = at -> {
            int first = 3 * indices.get(at);
            return new Vector3f(positions.get(first), positions.get(first + 1), positions.get(first + 2));
        };
        for (int at = 0; at < indices.limit() && !isFull(); at++) {
            add(corner.apply(at), corner.apply(at % 3 == 2 ? at - 2 : at + 1));
        }
    }

    private void addGrid(HeightField field) {
        FloatBuffer heights = field.heights();
        int columns = field.columns();
        IntFunction<Vector3f> sample = at -> {
            int row = at / columns;
            return new Vector3f((at % columns) * field.spacingX(), heights.get(at), row * field.spacingZ());
        };
        for (int at = 0; at < heights.limit() && !isFull(); at++) {
            int nextColumn = at % columns < columns - 1 ? 1 : 0;
            int nextRow = at + columns < heights.limit() ? columns : 0;
            Vector3f here = sample.apply(at);
            add(here, sample.apply(at + nextColumn));
            add(here, sample.apply(at + nextRow));
            add(here, sample.apply(at + nextRow + nextColumn));
        }
    }

    private void add(Vector3fc from, Vector3fc to) {
        if (from.distanceSquared(to) > 0) {
            edges.add(Edge.between(withPlainZeros(from), withPlainZeros(to)));
        }
    }

    /** No frame could show more. */
    private boolean isFull() {
        return edges.size() > Lines.MAX_LINES;
    }

    /** Vectors tell -0 from 0, which adding 0 undoes. */
    private static Vector3fc withPlainZeros(Vector3fc point) {
        return point.add(0, 0, 0, new Vector3f());
    }
}
