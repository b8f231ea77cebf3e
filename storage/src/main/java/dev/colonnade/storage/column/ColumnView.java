package dev.colonnade.storage.column;

import dev.colonnade.storage.internal.BlockCursor;
import dev.colonnade.storage.internal.Layout;
import dev.colonnade.storage.internal.Primitive;
import java.lang.foreign.MemorySegment;
import java.util.Objects;

/** One field of the chunk that a system was called for. It is valid only during that call, and on its thread. */
public abstract class ColumnView {
    final BlockCursor cursor;
    final int field;
    final long offset;
    private final int valueBytes;

    ColumnView(BlockCursor cursor, int field, Primitive type) {
        Layout.Field declared = cursor.layout().fields().get(field);
        if (declared.type() != type) {
            throw new IllegalArgumentException(
                    "%s.%s holds %s, not %s".formatted(cursor.layout(), declared.name(), declared.type(), type));
        }
        this.cursor = cursor;
        this.field = field;
        offset = cursor.layout().offset(field);
        valueBytes = type.sizeBytes();
    }

    /** The number of rows in use. */
    public final int rows() {
        return cursor.rows();
    }

    /**
     * The column's memory, read-only and in native byte order, for a vector kernel of your own. It is aligned to 64
     * bytes and always 1,024 values long, so a loop may run past {@link #rows()} to the end of its last
     * vector. What it finds there is arbitrary and must not reach a result.
     */
    public final MemorySegment segment() {
        return cursor.readColumn(field);
    }

    /** Where a row's value lies in the block. */
    final long offsetOf(int row, long sizeBytes) {
        return offset + sizeBytes * Objects.checkIndex(row, cursor.rows());
    }

    /** The block of a column that is to be combined with this one. */
    final MemorySegment operand(ColumnView other) {
        return operand(cursor, other.cursor);
    }

    static MemorySegment operand(BlockCursor target, BlockCursor other) {
        if (other.rows() != target.rows()) {
            throw new IllegalArgumentException(
                    "Cannot combine columns of " + target.rows() + " and " + other.rows() + " rows");
        }
        return other.read();
    }

    final void copy(ColumnView source) {
        MemorySegment.copy(operand(source), source.offset, cursor.write(), offset, (long) valueBytes * rows());
    }
}
