package dev.colonnade.physics.shape;

import dev.colonnade.mesh.Geometry;
import dev.colonnade.mesh.Mesh;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Triangles, which are solid from the side where their corners run anticlockwise. */
public final class TriangleMesh implements Shape {
    private final float[] positions;
    private final int[] indices;
    private final int hash;

    /** Copies the positions, which are x, y and z in turn, and three indices for each triangle. */
    public TriangleMesh(FloatBuffer positions, IntBuffer indices) {
        this.positions = Sizes.copyOf(positions);
        this.indices = new int[indices.remaining()];
        indices.get(indices.position(), this.indices);
        if (this.indices.length == 0 || this.indices.length % 3 != 0 || this.positions.length % 3 != 0) {
            throw new IllegalArgumentException("a mesh shape needs whole triangles, not %d indices into %d numbers"
                    .formatted(this.indices.length, this.positions.length));
        }
        for (int index : this.indices) {
            if (index < 0 || index >= this.positions.length / 3) {
                throw new IllegalArgumentException("a mesh shape's index %d is outside its %d vertices"
                        .formatted(index, this.positions.length / 3));
            }
        }
        Sizes.checkCoordinates("a mesh shape's vertices", this.positions);
        hash = 31 * Arrays.hashCode(this.positions) + Arrays.hashCode(this.indices);
    }

    /** The triangles of all the mesh's parts. */
    public static TriangleMesh of(Mesh mesh) {
        List<Geometry> parts = mesh.parts().stream()
                .map(Mesh.Part::geometry)
                .filter(geometry -> geometry.triangleCount() > 0)
                .toList();
        var positions = FloatBuffer.allocate(
                3 * parts.stream().mapToInt(Geometry::vertexCount).sum());
        var indices = IntBuffer.allocate(
                3 * parts.stream().mapToInt(Geometry::triangleCount).sum());
        for (Geometry part : parts) {
            for (IntBuffer own = part.indices(); own.hasRemaining(); ) {
                indices.put(positions.position() / 3 + own.get());
            }
            positions.put(part.positions());
        }
        return new TriangleMesh(positions.flip(), indices.flip());
    }

    public FloatBuffer positions() {
        return FloatBuffer.wrap(positions).asReadOnlyBuffer();
    }

    public IntBuffer indices() {
        return IntBuffer.wrap(indices).asReadOnlyBuffer();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof TriangleMesh mesh
                && hash == mesh.hash
                && Arrays.equals(positions, mesh.positions)
                && Arrays.equals(indices, mesh.indices);
    }

    @Override
    public int hashCode() {
        return hash;
    }

    @Override
    public String toString() {
        return "TriangleMesh[" + indices.length / 3 + " triangles]";
    }
}
