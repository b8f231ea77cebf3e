package dev.colonnade.render.internal.frame;

import dev.colonnade.render.Layers;
import dev.colonnade.render.Tint;
import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;

/**
 * Up to {@link #ROWS} drawn instances, as read-only columns that a renderer copies in bulk.
 *
 * <p>A transform is the top three rows of an affine matrix, which may mirror and shear. Each of its twelve floats is
 * a column of its own, and the columns start {@link #COLUMN_STRIDE_BYTES} apart:
 *
 * <pre>
 * column   0  1  2   3  4  5   6  7  8   9  10  11
 *          x axis    y axis    z axis    translation
 * </pre>
 *
 * Rows from {@link #count()} on hold anything, NaN included.
 */
public interface InstanceBlock {
    int ROWS = 1024;
    int COLUMN_STRIDE_BYTES = ROWS * Float.BYTES + 64;
    int TRANSFORM_COLUMNS = 12;
    int AXIS_COLUMNS = 9;

    /** The revision of a block that does not keep track, and so is copied in every frame. */
    long UNTRACKED = -1;

    /** The number of rows in use. */
    int count();

    /** The world transforms after the latest step. */
    MemorySegment current();

    /** The world transforms after the step before it. */
    MemorySegment previous();

    /** One int column: each row's index in {@link Frame#meshes()}. A row with any other value is not drawn. */
    MemorySegment meshIndices();

    /**
     * A column for each number of a record, with the stride of the transforms, or null if no row has that record. A renderer
     * asks for {@link Tint}, {@link Layers}, {@link OutlineMark} and the components that feed the listed meshes' shaders.
     */
    default @Nullable MemorySegment columns(Class<? extends Record> type) {
        return null;
    }

    /** A number that stays the same for this object only while those columns do, or their absence. */
    default long revision(Class<? extends Record> type) {
        return UNTRACKED;
    }

    /** The same for the mesh indices. */
    default long meshIndicesRevision() {
        return UNTRACKED;
    }

    /** A number that stays the same for this object only while the axes of both its transforms do. */
    default long axesRevision() {
        return UNTRACKED;
    }

    /** The same for the translations. */
    default long originsRevision() {
        return UNTRACKED;
    }
}
