package dev.colonnade.mesh;

import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.Optional;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Indexed triangles whose front faces wind counter-clockwise. A geometry is immutable and equal only to itself: share
 * one and it is uploaded once.
 */
public final class Geometry {
    private final float[] positions;
    private final float[] normals;
    private final float[] texCoords;
    private final int[] indices;
    private final @Nullable Bounds bounds;

    /**
     * Copies the arrays.
     *
     * @param positions x, y and z of each vertex, in metres
     * @param normals a unit vector for each vertex
     * @param texCoords u and v of each vertex, from the image's top left corner
     * @param indices three vertex numbers for each triangle
     * @throws IllegalArgumentException if the lengths disagree or an index names no vertex
     */
    public Geometry(float[] positions, float[] normals, float[] texCoords, int[] indices) {
        this.positions = positions.clone();
        this.normals = normals.clone();
        this.texCoords = texCoords.clone();
        this.indices = indices.clone();
        int vertices = vertexCount();
        if (positions.length != 3 * vertices || normals.length != 3 * vertices || texCoords.length != 2 * vertices) {
            throw new IllegalArgumentException(
                    "Each vertex needs 3 position, 3 normal and 2 texture values, but the arrays hold %d, %d and %d"
                            .formatted(positions.length, normals.length, texCoords.length));
        }
        if (indices.length % 3 != 0) {
            throw new IllegalArgumentException(indices.length + " indices do not make whole triangles");
        }
        for (int index : this.indices) {
            if (index < 0 || index >= vertices) {
                throw new IllegalArgumentException("Index %d is outside the %d vertices".formatted(index, vertices));
            }
        }
        bounds = vertices == 0 ? null : boundsOf(this.positions);
    }

    /** The box around the vertices, if there are any. */
    public Optional<Bounds> bounds() {
        return Optional.ofNullable(bounds);
    }

    /** A copy with an affine matrix applied, whose faces still point outwards if that mirrors. The identity gives this one. */
    public Geometry transformed(Matrix4fc matrix) {
        return Transformed.copyOf(this, matrix);
    }

    public int vertexCount() {
        return positions.length / 3;
    }

    public int triangleCount() {
        return indices.length / 3;
    }

    public FloatBuffer positions() {
        return FloatBuffer.wrap(positions).asReadOnlyBuffer();
    }

    public FloatBuffer normals() {
        return FloatBuffer.wrap(normals).asReadOnlyBuffer();
    }

    public FloatBuffer texCoords() {
        return FloatBuffer.wrap(texCoords).asReadOnlyBuffer();
    }

    public IntBuffer indices() {
        return IntBuffer.wrap(indices).asReadOnlyBuffer();
    }

    private static Bounds boundsOf(float[] positions) {
        Vector3f min = new Vector3f(positions);
        Vector3f max = new Vector3f(positions);
        Vector3f vertex = new Vector3f();
        for (int at = 3; at < positions.length; at += 3) {
            vertex.set(positions[at], positions[at + 1], positions[at + 2]);
            min.min(vertex);
            max.max(vertex);
        }
        return new Bounds(min, max);
    }
}
