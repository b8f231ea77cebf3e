package dev.colonnade.vulkan.internal;

import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Geometry;
import dev.colonnade.mesh.Material;
import dev.colonnade.mesh.Mesh;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.stream.IntStream;
import org.joml.Matrix4x3f;
import org.joml.Matrix4x3fc;
import org.joml.Vector3f;

/** Geometry and colours for tests. */
final class Shapes {
    static final Color RED = new Color(0.5f, 0, 0);
    static final Color GREEN = new Color(0, 0.5f, 0);
    static final Color BLUE = new Color(0, 0, 0.5f);
    static final Color GREY = new Color(0.5f, 0.5f, 0.5f);

    /** From -1 to 1 in x and y, facing +Z. */
    static final Geometry SQUARE = square(1);

    /** Of radius 1. */
    static final Geometry BALL = ball(24, 48);

    private Shapes() {}

    static Mesh square(Color color) {
        return Mesh.of(SQUARE, Material.of(color));
    }

    /** A square whose texture coordinates run from 0 at its top left to {@code repeats}. */
    static Geometry square(float repeats) {
        return new Geometry(
                new float[] {-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, 1, 0},
                new float[] {0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1},
                new float[] {0, repeats, repeats, repeats, repeats, 0, 0, 0},
                new int[] {0, 1, 2, 0, 2, 3});
    }

    /** The geometry with a transform, which must not mirror, applied to its vertices. */
    static Geometry baked(Geometry geometry, Matrix4x3fc transform) {
        Matrix4x3f forNormals = transform.normal(new Matrix4x3f());
        FloatBuffer positions = FloatBuffer.allocate(3 * geometry.vertexCount()).put(geometry.positions());
        FloatBuffer normals = FloatBuffer.allocate(3 * geometry.vertexCount()).put(geometry.normals());
        for (int i = 0; i < positions.capacity(); i += 3) {
            put(positions, i, transform.transformPosition(get(positions, i)));
            put(normals, i, forNormals.transformDirection(get(normals, i)).normalize());
        }
        int[] indices = new int[3 * geometry.triangleCount()];
        geometry.indices().get(indices);
        return new Geometry(positions.array(), normals.array(), new float[2 * geometry.vertexCount()], indices);
    }

    /** Flat shaded, with three vertices of its own for each triangle. */
    static Geometry faceted(Geometry geometry) {
        IntBuffer indices = geometry.indices();
        int corners = indices.remaining();
        FloatBuffer positions = FloatBuffer.allocate(3 * corners);
        FloatBuffer normals = FloatBuffer.allocate(3 * corners);
        for (int corner = 0; corner < corners; corner++) {
            put(positions, 3 * corner, get(geometry.positions(), 3 * indices.get(corner)));
            Vector3f sum = new Vector3f();
            for (int i = 0; i < 3; i++) {
                sum.add(get(geometry.normals(), 3 * indices.get(corner / 3 * 3 + i)));
            }
            put(normals, 3 * corner, sum.normalize());
        }
        return new Geometry(
                positions.array(),
                normals.array(),
                new float[2 * corners],
                IntStream.range(0, corners).toArray());
    }

    private static Geometry ball(int rings, int sectors) {
        int vertices = (rings + 1) * (sectors + 1);
        FloatBuffer points = FloatBuffer.allocate(3 * vertices);
        IntBuffer indices = IntBuffer.allocate(6 * rings * sectors);
        for (int ring = 0; ring <= rings; ring++) {
            for (int sector = 0; sector <= sectors; sector++) {
                int vertex = ring * (sectors + 1) + sector;
                int below = vertex + sectors + 1;
                Vector3f point = new Vector3f(0, 1, 0)
                        .rotateX((float) (Math.PI * ring / rings))
                        .rotateY((float) (2 * Math.PI * sector / sectors));
                put(points, 3 * vertex, point);
                if (ring < rings && sector < sectors) {
                    indices.put(new int[] {vertex, below, below + 1, vertex, below + 1, vertex + 1});
                }
            }
        }
        return new Geometry(points.array(), points.array(), new float[2 * vertices], indices.array());
    }

    private static Vector3f get(FloatBuffer values, int index) {
        return new Vector3f(values.get(index), values.get(index + 1), values.get(index + 2));
    }

    private static void put(FloatBuffer values, int index, Vector3f value) {
        values.put(index, value.x).put(index + 1, value.y).put(index + 2, value.z);
    }
}
