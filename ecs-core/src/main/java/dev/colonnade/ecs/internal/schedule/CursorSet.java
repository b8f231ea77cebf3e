package dev.colonnade.ecs.internal.schedule;

import dev.colonnade.ecs.internal.value.Values;
import dev.colonnade.ecs.internal.world.StoredRecord;
import dev.colonnade.storage.internal.BlockCursor;

/** A cursor for each part of a record, on which generated {@code Columns} types are built. */
public final class CursorSet {
    private final StoredRecord record;
    private final BlockCursor[] cursors;

    CursorSet(StoredRecord record, boolean simd) {
        this.record = record;
        cursors = record.parts().stream()
                .map(part -> new BlockCursor(part.store(), simd))
                .toArray(BlockCursor[]::new);
    }

    public BlockCursor cursor(int part) {
        return cursors[part];
    }

    public Values values() {
        return record.values();
    }

    /** Whether the chunk has the record. */
    public boolean isPresent() {
        for (BlockCursor cursor : cursors) {
            if (!cursor.isPresent()) {
                return false;
            }
        }
        return true;
    }

    StoredRecord record() {
        return record;
    }
}
