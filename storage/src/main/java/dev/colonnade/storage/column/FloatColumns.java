package dev.colonnade.storage.column;

import dev.colonnade.storage.BlockCursor;
import dev.colonnade.storage.Chunk;

/**
 * The columns of a component whose fields are all floats, with the operations of {@link FloatColumn} on all of them at
 * once. An operation on two components pairs their fields in order, and throws {@link IllegalArgumentException} unless
 * they have as many.
 */
public class FloatColumns implements FloatColumnsView {
    private final BlockCursor cursor;
    private final FloatColumn[] columns;
    private final FloatColumn[] wholeBlock;

    public FloatColumns(BlockCursor cursor) {
        this.cursor = cursor;
        columns = new FloatColumn[cursor.layout().fieldCount()];
        for (int field = 0; field < columns.length; field++) {
            columns[field] = new FloatColumn(cursor, field);
        }
        FloatColumn all = new FloatColumn(cursor, 0);
        all.leadingValues = (int) (columns[columns.length - 1].offset / Float.BYTES);
        wholeBlock = new FloatColumn[] {all};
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
        for (FloatColumn column : runs()) {
            column.fill(value);
        }
    }

    public final void scale(float factor) {
        for (FloatColumn column : runs()) {
            column.scale(factor);
        }
    }

    public final void clamp(float min, float max) {
        for (FloatColumn column : runs()) {
            column.clamp(min, max);
        }
    }

    public final void copyFrom(FloatColumnsView source) {
        FloatColumn[] operands = runsOf(source);
        for (int i = 0; i < operands.length; i++) {
            runs()[i].copyFrom(operands[i]);
        }
    }

    public final void add(FloatColumnsView other) {
        FloatColumn[] operands = runsOf(other);
        for (int i = 0; i < operands.length; i++) {
            runs()[i].add(operands[i]);
        }
    }

    public final void subtract(FloatColumnsView other) {
        FloatColumn[] operands = runsOf(other);
        for (int i = 0; i < operands.length; i++) {
            runs()[i].subtract(operands[i]);
        }
    }

    public final void multiply(FloatColumnsView other) {
        FloatColumn[] operands = runsOf(other);
        for (int i = 0; i < operands.length; i++) {
            runs()[i].multiply(operands[i]);
        }
    }

    public final void addScaled(FloatColumnsView other, float factor) {
        FloatColumn[] operands = runsOf(other);
        for (int i = 0; i < operands.length; i++) {
            runs()[i].addScaled(operands[i], factor);
        }
    }

    /** A full chunk is one run of memory, gaps included, which the processor fetches ahead better than several. */
    private FloatColumn[] runs() {
        return cursor.rows() == Chunk.CAPACITY ? wholeBlock : columns;
    }

    private FloatColumn[] runsOf(FloatColumnsView other) {
        if (other.columnCount() != columns.length) {
            throw new IllegalArgumentException(
                    "'%s' has %d fields and cannot be combined with a component of %d. Combine single columns instead."
                            .formatted(cursor.layout(), columns.length, other.columnCount()));
        }
        return ((FloatColumns) other).runs();
    }
}
