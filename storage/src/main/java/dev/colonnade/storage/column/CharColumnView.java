package dev.colonnade.storage.column;

import static java.lang.foreign.ValueLayout.JAVA_CHAR_UNALIGNED;

import dev.colonnade.storage.internal.BlockCursor;
import dev.colonnade.storage.internal.Primitive;

/** A read-only column of {@code char} values. */
public sealed class CharColumnView extends ColumnView permits CharColumn {
    CharColumnView(BlockCursor cursor, int field) {
        super(cursor, field, Primitive.CHAR);
    }

    public final char get(int row) {
        return cursor.read().get(JAVA_CHAR_UNALIGNED, offsetOf(row, Character.BYTES));
    }
}
