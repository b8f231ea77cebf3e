package dev.colonnade.storage.column;

import static java.lang.foreign.ValueLayout.JAVA_BOOLEAN;

import dev.colonnade.storage.internal.BlockCursor;
import dev.colonnade.storage.internal.Primitive;

/** A read-only column of {@code boolean} values, stored as bytes of 0 and 1. */
public sealed class BooleanColumnView extends ColumnView permits BooleanColumn {
    BooleanColumnView(BlockCursor cursor, int field) {
        super(cursor, field, Primitive.BOOLEAN);
    }

    public final boolean get(int row) {
        return cursor.read().get(JAVA_BOOLEAN, offsetOf(row, 1));
    }
}
