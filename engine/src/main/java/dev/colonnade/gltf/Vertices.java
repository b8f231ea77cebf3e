package dev.colonnade.gltf;

import dev.colonnade.mesh.Geometry;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** The vertices of one primitive while it is posed and turned into a {@link Geometry}. */
final class Vertices {
    final float[] positions;
    final float @Nullable [] normals;

    Vertices(float[] positions, float @Nullable [] normals) {
        this.positions = positions;
        this.normals = normals;
    }

    int count() {
        return positions.length / 3;
    }

    static Vector3f load(float[] vectors, int vertex, Vector3f into) {
        return into.set(vectors[3 * vertex], vectors[3 * vertex + 1], vectors[3 * vertex + 2]);
    }

    static void store(Vector3fc vector, float[] vectors, int vertex) {
        vectors[3 * vertex] = vector.x();
        vectors[3 * vertex + 1] = vector.y();
        vectors[3 * vertex + 2] = vector.z();
    }

    Geometry toGeometry(float[] texCoords, int[] corners) {
        if (normals == null) {
            return flatShaded(texCoords, corners);
        }
        Vector3f normal = new Vector3f();
        for (int vertex = 0; vertex < count(); vertex++) {
            store(unit(load(normals, vertex, normal)), normals, vertex);
        }
        return new Geometry(positions, normals, texCoords, corners);
    }

    /** Gives each triangle its own three vertices, with the normal of its face. */
    private Geometry flatShaded(float[] texCoords, int[] corners) {
        float[] flatPositions = new float[3 * corners.length];
        float[] flatNormals = new float[3 * corners.length];
        float[] flatTexCoords = new float[2 * corners.length];
        Vector3f origin = new Vector3f();
        Vector3f edge = new Vector3f();
        Vector3f normal = new Vector3f();
        for (int first = 0; first < corners.length; first += 3) {
            load(positions, corners[first], origin);
            load(positions, corners[first + 2], edge).sub(origin);
            unit(load(positions, corners[first + 1], normal).sub(origin).cross(edge));
            for (int corner = first; corner < first + 3; corner++) {
                System.arraycopy(positions, 3 * corners[corner], flatPositions, 3 * corner, 3);
                System.arraycopy(texCoords, 2 * corners[corner], flatTexCoords, 2 * corner, 2);
                store(normal, flatNormals, corner);
            }
        }
        return new Geometry(
                flatPositions,
                flatNormals,
                flatTexCoords,
                IntStream.range(0, corners.length).toArray());
    }

    /** Normalizes in place. A vector with no direction, as a degenerate triangle has, points up. */
    private static Vector3f unit(Vector3f vector) {
        // Scaling first keeps the square of a very short vector from rounding to zero.
        vector.div(Math.abs(vector.get(vector.maxComponent()))).normalize();
        return vector.isFinite() ? vector : vector.set(0, 1, 0);
    }
}
