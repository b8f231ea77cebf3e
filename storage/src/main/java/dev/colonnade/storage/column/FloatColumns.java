package dev.colonnade.storage.column;

import dev.colonnade.storage.BlockCursor;

/**
 * The columns of a component whose fields are all floats, with the operations of {@link FloatColumn} on all of them at
 * once. An operation on two components pairs their fields in order, and throws {@link IllegalArgumentException} unless
 * they have as many.
 */
public class FloatColumns implements FloatColumnsView {
    private final BlockCursor cursor;
    private final FloatColumn[] columns;

    public FloatColumns(BlockCursor cursor) {
        this.cursor = cursor;
        columns = new FloatColumn[cursor.layout().fieldCount()];
        for (int field = 0; field < columns.length; field++) {
            columns[field] = new FloatColumn(cursor, field);
        }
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
        for (FloatColumn column : columns) {
            column.fill(value);
        }
    }

    public final void scale(float factor) {
        for (FloatColumn column : columns) {
            column.scale(factor);
        }
    }

    public final void clamp(float min, float max) {
        for (FloatColumn column : columns) {
            column.clamp(min, max);
        }
    }

    public final void copyFrom(FloatColumnsView source) {
        for (int i = 0, count = pairsWith(source); i < count; i++) {
            columns[i].copyFrom(source.column(i));
        }
    }

    public final void add(FloatColumnsView other) {
        for (int i = 0, count = pairsWith(other); i < count; i++) {
            columns[i].add(other.column(i));
        }
    }

    public final void subtract(FloatColumnsView other) {
        for (int i = 0, count = pairsWith(other); i < count; i++) {
            columns[i].subtract(other.column(i));
        }
    }

    public final void multiply(FloatColumnsView other) {
        for (int i = 0, count = pairsWith(other); i < count; i++) {
            columns[i].multiply(other.column(i));
        }
    }

    public final void addScaled(FloatColumnsView other, float factor) {
        for (int i = 0, count = pairsWith(other); i < count; i++) {
            columns[i].addScaled(other.column(i), factor);
        }
    }

    private int pairsWith(FloatColumnsView other) {
        if (other.columnCount() != columns.length) {
            throw new IllegalArgumentException(
                    "'%s' has %d fields and cannot be combined with a component of %d. Combine single columns instead."
                            .formatted(cursor.layout(), columns.length, other.columnCount()));
        }
        return columns.length;
    }
}
