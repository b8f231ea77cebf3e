package dev.colonnade.physics.shape;

import dev.colonnade.scene.Position;
import dev.colonnade.scene.Rotation;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.List;

/**
 * What is left of a matrix once its rotation and translation are taken out. A solver moves and turns a shape, but the
 * rest has to be baked into it. The arithmetic is written out, so that it is the same on every machine.
 *
 * <pre>
 * | x  xy  xz |
 * | 0  y   yz |
 * | 0  0   z  |
 * </pre>
 */
record Stretch(double x, double y, double z, double xy, double xz, double yz) {
    /** The rounding error of a matrix that was multiplied out in floats. */
    private static final double NOISE = 1e-5;

    private static final Stretch NONE = new Stretch(1, 1, 1, 0, 0, 0);

    static Stretch scale(double x, double y, double z) {
        if (!(Math.abs(x * y * z) > 0 && Double.isFinite(x * y * z))) {
            throw new IllegalArgumentException("a collider's scale must be finite and not zero, not (%s, %s, %s)"
                    .formatted((float) x, (float) y, (float) z));
        }
        return new Stretch(x, y, z, 0, 0, 0);
    }

    /** Splits a matrix, given as its three axes and its origin, by Gram-Schmidt. */
    static Part place(String name, Shape shape, double[] columns) {
        double[] first = Arrays.copyOfRange(columns, 0, 3);
        double[] second = Arrays.copyOfRange(columns, 3, 6);
        double[] last = Arrays.copyOfRange(columns, 6, 9);
        double x = normalize(first);
        double xy = dot(first, second);
        Arrays.setAll(second, i -> second[i] - xy * first[i]);
        double y = normalize(second);
        double[] third = new double[3];
        Arrays.setAll(third, i -> first[(i + 1) % 3] * second[(i + 2) % 3] - first[(i + 2) % 3] * second[(i + 1) % 3]);
        double z = dot(third, last);
        Stretch scale = scale(factor(x), factor(y), factor(z));
        var stretch = new Stretch(
                scale.x, scale.y, scale.z, shear(xy, y), shear(dot(first, last), z), shear(dot(second, last), z));
        var position = new Position((float) columns[9], (float) columns[10], (float) columns[11]);
        return new Part(name, stretch.apply(shape), position, rotationOf(first, second, third));
    }

    /** The three axes and the origin of a part. */
    static double[] columnsOf(Part part) {
        double x = part.rotation().x();
        double y = part.rotation().y();
        double z = part.rotation().z();
        double w = part.rotation().w();
        Position at = part.position();
        return new double[] {
            1 - 2 * (y * y + z * z),
            2 * (x * y + z * w),
            2 * (x * z - y * w),
            2 * (x * y - z * w),
            1 - 2 * (x * x + z * z),
            2 * (y * z + x * w),
            2 * (x * z + y * w),
            2 * (y * z - x * w),
            1 - 2 * (x * x + y * y),
            at.x(),
            at.y(),
            at.z()
        };
    }

    Shape apply(Shape shape) {
        if (equals(NONE)) {
            return shape;
        }
        double across = Math.max(Math.abs(x), Math.abs(z));
        return switch (shape) {
            case Shape.Box box when isSheared() -> new Hull(apply(cornersOf(box)));
            case Shape.Box box -> new Shape.Box(size(box.width(), x), size(box.height(), y), size(box.depth(), z));
            case Shape.Sphere(float radius) -> new Shape.Sphere(size(radius, Math.max(across, Math.abs(y))));
            case Shape.Capsule(float radius, float height) -> new Shape.Capsule(size(radius, across), size(height, y));
            case Shape.Cylinder(float radius, float height) ->
                new Shape.Cylinder(size(radius, across), size(height, y));
            case Shape.Compound(List<Part> parts) ->
                new Shape.Compound(parts.stream().map(this::apply).toList());
            case Hull hull -> new Hull(apply(hull.points()));
            case TriangleMesh mesh -> new TriangleMesh(apply(mesh.positions()), facingOutwards(mesh.indices()));
            case HeightField field when isSheared() || Math.min(x, Math.min(y, z)) < 0 -> apply(field.triangles());
            case HeightField field -> apply(field);
        };
    }

    private Part apply(Part part) {
        double[] columns = columnsOf(part);
        for (int at = 0; at < columns.length; at += 3) {
            columns[at] = x * columns[at] + xy * columns[at + 1] + xz * columns[at + 2];
            columns[at + 1] = y * columns[at + 1] + yz * columns[at + 2];
            columns[at + 2] *= z;
        }
        return place(part.name(), part.shape(), columns);
    }

    private HeightField apply(HeightField field) {
        float[] heights = Sizes.copyOf(field.heights());
        for (int i = 0; i < heights.length; i++) {
            heights[i] = (float) (heights[i] * y);
        }
        return new HeightField(
                field.columns(), size(field.spacingX(), x), size(field.spacingZ(), z), FloatBuffer.wrap(heights));
    }

    private FloatBuffer apply(FloatBuffer points) {
        float[] moved = Sizes.copyOf(points);
        for (int at = 0; at < moved.length; at += 3) {
            moved[at] = (float) (x * moved[at] + xy * moved[at + 1] + xz * moved[at + 2]);
            moved[at + 1] = (float) (y * moved[at + 1] + yz * moved[at + 2]);
            moved[at + 2] = (float) (z * moved[at + 2]);
        }
        return FloatBuffer.wrap(moved);
    }

    /** A mirror turns triangles inside out, so their corners are then taken in the other order. */
    private IntBuffer facingOutwards(IntBuffer indices) {
        if (x * y * z > 0) {
            return indices;
        }
        var reversed = IntBuffer.allocate(indices.limit());
        for (int at = 0; at < indices.limit(); at += 3) {
            reversed.put(indices.get(at)).put(indices.get(at + 2)).put(indices.get(at + 1));
        }
        return reversed.flip();
    }

    private boolean isSheared() {
        return xy != 0 || xz != 0 || yz != 0;
    }

    private static FloatBuffer cornersOf(Shape.Box box) {
        var corners = FloatBuffer.allocate(24);
        for (int corner = 0; corner < 8; corner++) {
            corners.put(((corner & 1) - 0.5f) * box.width())
                    .put(((corner >> 1 & 1) - 0.5f) * box.height())
                    .put(((corner >> 2) - 0.5f) * box.depth());
        }
        return corners.flip();
    }

    /** A valid shape that is scaled down stays valid. */
    private static float size(float metres, double factor) {
        return (float) Math.max(Shape.MIN_SIZE, Math.abs(metres * factor));
    }

    private static double factor(double measured) {
        return Math.abs(Math.abs(measured) - 1) < NOISE ? Math.signum(measured) : measured;
    }

    private static double shear(double measured, double ofLength) {
        return Math.abs(measured) < NOISE * Math.abs(ofLength) ? 0 : measured;
    }

    /** Works from the largest of the quaternion's four components, which keeps the others accurate. */
    private static Rotation rotationOf(double[] a, double[] b, double[] c) {
        double[][] products = {
            {1 + a[0] - b[1] - c[2], a[1] + b[0], a[2] + c[0], b[2] - c[1]},
            {a[1] + b[0], 1 - a[0] + b[1] - c[2], b[2] + c[1], c[0] - a[2]},
            {a[2] + c[0], b[2] + c[1], 1 - a[0] - b[1] + c[2], a[1] - b[0]},
            {b[2] - c[1], c[0] - a[2], a[1] - b[0], 1 + a[0] + b[1] + c[2]}
        };
        int largest = 0;
        for (int i = 1; i < products.length; i++) {
            largest = products[i][i] > products[largest][largest] ? i : largest;
        }
        double[] q = products[largest];
        normalize(q);
        return new Rotation((float) q[0], (float) q[1], (float) q[2], (float) q[3]);
    }

    private static double normalize(double[] vector) {
        double length = Math.sqrt(dot(vector, vector));
        Arrays.setAll(vector, i -> length == 0 ? 0 : vector[i] / length);
        return length;
    }

    private static double dot(double[] one, double[] other) {
        double sum = 0;
        for (int i = 0; i < one.length; i++) {
            sum += one[i] * other[i];
        }
        return sum;
    }
}
