package dev.colonnade.storage.column;

import static java.lang.foreign.ValueLayout.${LAYOUT};

import dev.colonnade.storage.internal.BlockCursor;
import java.lang.foreign.MemorySegment;

/**
 * A writable column of ${type} values. Bulk operations follow Java's arithmetic, and give the same bits with SIMD and
 * without, except that one NaN may stand for another.
 */
public final class ${Type}Column extends ${Type}ColumnView {
    private final ${Type}Kernels kernels;

    /** Called by generated code. */
    public ${Type}Column(BlockCursor cursor, int field) {
        super(cursor, field);
        kernels = ${Type}Kernels.of(cursor);
    }

    public void set(int row, ${type} value) {
        cursor.write().set(${LAYOUT}, offsetOf(row, ${Boxed}.BYTES), value);
    }

    /** Like {@link #segment()}, but writable. Asking for it counts as a change. */
    public MemorySegment writableSegment() {
        return cursor.writeColumn(field);
    }

    /** Sets each row to that of the other column. */
    public void copyFrom(${Type}ColumnView source) {
        copy(source);
    }

    /** Sets every row to the value. */
    public void fill(${type} value) {
        kernels.fill(cursor.write(), offset, rows(), value);
    }

    /** Adds the value to every row. */
    public void add(${type} value) {
        kernels.add(cursor.write(), offset, rows(), value);
    }

    /** Multiplies every row by the factor. */
    public void scale(${type} factor) {
        kernels.scale(cursor.write(), offset, rows(), factor);
    }

    /** Limits every row to a range, with both ends included. */
    public void clamp(${type} min, ${type} max) {
        if (!(min <= max)) {
            throw new IllegalArgumentException("Cannot clamp between " + min + " and " + max);
        }
        kernels.clamp(cursor.write(), offset, rows(), min, max);
    }

    /** Adds the other column, row by row. */
    public void add(${Type}ColumnView other) {
        kernels.add(cursor.write(), offset, rows(), operand(other), other.offset);
    }

    /** Subtracts the other column, row by row. */
    public void subtract(${Type}ColumnView other) {
        kernels.subtract(cursor.write(), offset, rows(), operand(other), other.offset);
    }

    /** Multiplies by the other column, row by row. */
    public void multiply(${Type}ColumnView other) {
        kernels.multiply(cursor.write(), offset, rows(), operand(other), other.offset);
    }

    /** Adds the other column times the factor, as a product and then a sum: never fused. */
    public void addScaled(${Type}ColumnView other, ${type} factor) {
        kernels.addScaled(cursor.write(), offset, rows(), operand(other), other.offset, factor);
    }
}
