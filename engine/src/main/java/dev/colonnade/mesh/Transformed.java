package dev.colonnade.mesh;

import java.nio.FloatBuffer;
import org.joml.Matrix3f;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Applies a matrix to a geometry's vertices. */
final class Transformed {
    private Transformed() {}

    static Geometry copyOf(Geometry geometry, Matrix4fc matrix) {
        if (matrix.equals(new Matrix4f(), 0)) {
            return geometry;
        }
        float[] positions = new float[3 * geometry.vertexCount()];
        float[] normals = new float[positions.length];
        float[] texCoords = new float[2 * geometry.vertexCount()];
        int[] indices = new int[geometry.indices().remaining()];
        geometry.positions().get(positions);
        geometry.normals().get(normals);
        geometry.texCoords().get(texCoords);
        geometry.indices().get(indices);

        boolean mirrors = matrix.determinant3x3() < 0;
        Matrix3f normalMatrix = matrix.cofactor3x3(new Matrix3f()).scale(mirrors ? -1 : 1);
        Vector3f vector = new Vector3f();
        for (int at = 0; at < positions.length; at += 3) {
            store(
                    vector.set(positions[at], positions[at + 1], positions[at + 2])
                            .mulPosition(matrix),
                    positions,
                    at);
            if (vector.set(normals[at], normals[at + 1], normals[at + 2])
                    .mul(normalMatrix)
                    .normalize()
                    .isFinite()) {
                store(vector, normals, at);
            }
        }
        for (int at = 0; mirrors && at < 3 * geometry.triangleCount(); at += 3) {
            int second = indices[at + 1];
            indices[at + 1] = indices[at + 2];
            indices[at + 2] = second;
        }
        Geometry copy = new Geometry(geometry.topology(), positions, normals, texCoords, indices);
        for (Geometry.Attribute attribute : Geometry.Attribute.values()) {
            FloatBuffer given = geometry.attribute(attribute).orElse(null);
            if (given != null) {
                float[] values = new float[given.remaining()];
                given.get(values);
                if (attribute == Geometry.Attribute.TANGENT) {
                    turnTangents(values, matrix, mirrors);
                }
                copy = copy.with(attribute, values);
            }
        }
        return copy;
    }

    private static void turnTangents(float[] tangents, Matrix4fc matrix, boolean mirrors) {
        Vector3f vector = new Vector3f();
        for (int at = 0; at < tangents.length; at += 4) {
            if (vector.set(tangents[at], tangents[at + 1], tangents[at + 2])
                    .mulDirection(matrix)
                    .normalize()
                    .isFinite()) {
                store(vector, tangents, at);
            }
            tangents[at + 3] *= mirrors ? -1 : 1;
        }
    }

    private static void store(Vector3fc vector, float[] values, int at) {
        values[at] = vector.x();
        values[at + 1] = vector.y();
        values[at + 2] = vector.z();
    }
}
