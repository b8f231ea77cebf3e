package dev.colonnade.ecs.column;

import dev.colonnade.storage.BlockCursor;
import dev.colonnade.storage.column.LongColumn;

/** A read-only column of entity handles. */
public sealed class EntityColumnView permits EntityColumn {
    final LongColumn handles;

    public EntityColumnView(BlockCursor cursor, int field) {
        handles = new LongColumn(cursor, field);
    }

    public final int rows() {
        return handles.rows();
    }

    public final long get(int row) {
        return handles.get(row);
    }
}
