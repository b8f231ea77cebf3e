package dev.colonnade.storage.column;

import dev.colonnade.storage.internal.BlockCursor;
import dev.colonnade.storage.internal.Chunk;
import dev.colonnade.storage.internal.Layout;
import java.lang.foreign.MemorySegment;

/**
 * The columns of a component whose fields are all floats, with the operations of {@link FloatColumn} on all of them at
 * once. An operation on two components pairs their fields in order, and throws {@link IllegalArgumentException} unless
 * they have as many.
 */
public class FloatColumns implements FloatColumnsView {
    private static final int STRIDE_BYTES = Chunk.CAPACITY * Float.BYTES + Layout.ALIGNMENT_BYTES;

    private final BlockCursor cursor;
    private final FloatKernels kernels;
    private final FloatColumn[] columns;
    private final int blockBytes;

    /** Called by generated code. */
    public FloatColumns(BlockCursor cursor) {
        this.cursor = cursor;
        kernels = FloatKernels.of(cursor);
        columns = new FloatColumn[cursor.layout().fieldCount()];
        for (int field = 0; field < columns.length; field++) {
            columns[field] = new FloatColumn(cursor, field);
        }
        blockBytes = columns.length * STRIDE_BYTES;
    }

    @Override
    public final int columnCount() {
        return columns.length;
    }

    @Override
    public final FloatColumn column(int index) {
        return columns[index];
    }

    public final void fill(float value) {
        for (int at = 0; at < blockBytes; at += runStride()) {
            kernels.fill(cursor.write(), at, runLength(), value);
        }
    }

    public final void scale(float factor) {
        for (int at = 0; at < blockBytes; at += runStride()) {
            kernels.scale(cursor.write(), at, runLength(), factor);
        }
    }

    public final void clamp(float min, float max) {
        for (FloatColumn column : columns) {
            column.clamp(min, max);
        }
    }

    public final void copyFrom(FloatColumnsView source) {
        for (int at = 0; at < blockBytes; at += runStride()) {
            MemorySegment.copy(operand(source), at, cursor.write(), at, (long) Float.BYTES * runLength());
        }
    }

    public final void add(FloatColumnsView other) {
        for (int at = 0; at < blockBytes; at += runStride()) {
            kernels.add(cursor.write(), at, runLength(), operand(other), at);
        }
    }

    public final void subtract(FloatColumnsView other) {
        for (int at = 0; at < blockBytes; at += runStride()) {
            kernels.subtract(cursor.write(), at, runLength(), operand(other), at);
        }
    }

    public final void multiply(FloatColumnsView other) {
        for (int at = 0; at < blockBytes; at += runStride()) {
            kernels.multiply(cursor.write(), at, runLength(), operand(other), at);
        }
    }

    public final void addScaled(FloatColumnsView other, float factor) {
        for (int at = 0; at < blockBytes; at += runStride()) {
            kernels.addScaled(cursor.write(), at, runLength(), operand(other), at, factor);
        }
    }

    /** Each column is a run, but a full chunk is a single one, gaps included, which the processor fetches ahead better. */
    private int runStride() {
        return cursor.rows() == Chunk.CAPACITY ? blockBytes : STRIDE_BYTES;
    }

    private int runLength() {
        return cursor.rows() == Chunk.CAPACITY ? blockBytes / Float.BYTES : cursor.rows();
    }

    private MemorySegment operand(FloatColumnsView view) {
        FloatColumns other = (FloatColumns) view;
        if (other.blockBytes != blockBytes) {
            throw new IllegalArgumentException(
                    "'%s' has %d fields and cannot be combined with a component of %d. Combine single columns instead."
                            .formatted(cursor.layout(), columns.length, other.columnCount()));
        }
        return ColumnView.operand(cursor, other.cursor);
    }
}
