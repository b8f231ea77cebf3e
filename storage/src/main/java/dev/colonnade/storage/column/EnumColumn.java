package dev.colonnade.storage.column;

import static java.lang.foreign.ValueLayout.JAVA_SHORT_UNALIGNED;

import dev.colonnade.storage.internal.BlockCursor;

/** A writable column of enum constants. */
@SuppressWarnings("EnumOrdinal") // Ordinals live only in memory.
public final class EnumColumn<E extends Enum<E>> extends EnumColumnView<E> {
    /** Called by generated code. */
    public EnumColumn(BlockCursor cursor, int field, Class<E> type) {
        super(cursor, field, type);
    }

    public void set(int row, E value) {
        cursor.write().set(JAVA_SHORT_UNALIGNED, offsetOf(row, Short.BYTES), (short) value.ordinal());
    }

    public void fill(E value) {
        ShortKernels.of(cursor).fill(cursor.write(), offset, rows(), (short) value.ordinal());
    }

    public void copyFrom(EnumColumnView<E> source) {
        copy(source);
    }
}
