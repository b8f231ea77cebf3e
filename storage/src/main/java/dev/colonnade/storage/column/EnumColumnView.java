package dev.colonnade.storage.column;

import static java.lang.foreign.ValueLayout.JAVA_SHORT_UNALIGNED;

import dev.colonnade.storage.internal.BlockCursor;
import dev.colonnade.storage.internal.Primitive;

/** A read-only column of enum constants, stored as their ordinals in shorts. */
public sealed class EnumColumnView<E extends Enum<E>> extends ColumnView permits EnumColumn {
    private final E[] constants;

    EnumColumnView(BlockCursor cursor, int field, Class<E> type) {
        super(cursor, field, Primitive.SHORT);
        constants = type.getEnumConstants();
    }

    public final E get(int row) {
        return constants[cursor.read().get(JAVA_SHORT_UNALIGNED, offsetOf(row, Short.BYTES))];
    }
}
