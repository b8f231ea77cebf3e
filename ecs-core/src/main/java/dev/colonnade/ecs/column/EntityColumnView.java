package dev.colonnade.ecs.column;

import dev.colonnade.storage.column.LongColumn;
import dev.colonnade.storage.internal.BlockCursor;

/** A read-only column of entity handles. */
public sealed class EntityColumnView permits EntityColumn {
    final LongColumn handles;

    EntityColumnView(BlockCursor cursor, int field) {
        handles = new LongColumn(cursor, field);
    }

    public final int rows() {
        return handles.rows();
    }

    public final long get(int row) {
        return handles.get(row);
    }
}
