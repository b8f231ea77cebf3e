package dev.colonnade.physics.shape;

import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Ground as a grid of heights, solid from above. The first sample lies at the origin, and the others towards +X and +Z.
 * Each cell is two triangles, split along the diagonal that starts at its first sample.
 */
public final class HeightField implements Shape {
    public static final int MAX_SAMPLES_PER_SIDE = 8192;

    private final int columns;
    private final float spacingX;
    private final float spacingZ;
    private final float[] heights;
    private final int hash;

    /**
     * Copies the heights.
     *
     * @param columns the samples along X; the height of column x in row z is at {@code z * columns + x}
     * @param spacingX the metres between two columns
     * @param spacingZ the metres between two rows
     */
    public HeightField(int columns, float spacingX, float spacingZ, FloatBuffer heights) {
        int samples = heights.remaining();
        if (columns < 2
                || samples % columns != 0
                || samples / columns < 2
                || Math.max(columns, samples / columns) > MAX_SAMPLES_PER_SIDE) {
            throw new IllegalArgumentException(
                    "a height field needs from 2 to %d whole rows and columns, not %d heights in %d columns"
                            .formatted(MAX_SAMPLES_PER_SIDE, samples, columns));
        }
        this.columns = columns;
        this.spacingX = spacingX;
        this.spacingZ = spacingZ;
        this.heights = Sizes.copyOf(heights);
        Sizes.checkSize("a height field's spacing", Math.min(spacingX, spacingZ));
        Sizes.checkSize("a height field's extent", Math.max(spacingX * (columns - 1), spacingZ * (rows() - 1)));
        Sizes.checkCoordinates("a height field's heights", this.heights);
        hash = Objects.hash(columns, spacingX, spacingZ, Arrays.hashCode(this.heights));
    }

    public int columns() {
        return columns;
    }

    public int rows() {
        return heights.length / columns;
    }

    public float spacingX() {
        return spacingX;
    }

    public float spacingZ() {
        return spacingZ;
    }

    public FloatBuffer heights() {
        return FloatBuffer.wrap(heights).asReadOnlyBuffer();
    }

    /** The same surface. */
    public TriangleMesh triangles() {
        var positions = FloatBuffer.allocate(3 * heights.length);
        var indices = IntBuffer.allocate(6 * (columns - 1) * (rows() - 1));
        for (int at = 0; at < heights.length; at++) {
            int column = at % columns;
            int row = at / columns;
            positions.put(column * spacingX).put(heights[at]).put(row * spacingZ);
            if (column < columns - 1 && row < rows() - 1) {
                indices.put(at).put(at + columns).put(at + columns + 1);
                indices.put(at).put(at + columns + 1).put(at + 1);
            }
        }
        return new TriangleMesh(positions.flip(), indices.flip());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof HeightField field
                && hash == field.hash
                && columns == field.columns
                && spacingX == field.spacingX
                && spacingZ == field.spacingZ
                && Arrays.equals(heights, field.heights);
    }

    @Override
    public int hashCode() {
        return hash;
    }

    @Override
    public String toString() {
        return "HeightField[" + columns + "x" + rows() + "]";
    }
}
