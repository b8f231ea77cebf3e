package dev.colonnade.storage.column;

import static java.lang.foreign.ValueLayout.${LAYOUT};

import dev.colonnade.storage.internal.BlockCursor;
import dev.colonnade.storage.internal.Primitive;

/** A read-only column of ${type} values. */
public sealed class ${Type}ColumnView extends ColumnView permits ${Type}Column {
    ${Type}ColumnView(BlockCursor cursor, int field) {
        super(cursor, field, Primitive.${TYPE});
    }

    public final ${type} get(int row) {
        return cursor.read().get(${LAYOUT}, offsetOf(row, ${Boxed}.BYTES));
    }
}
