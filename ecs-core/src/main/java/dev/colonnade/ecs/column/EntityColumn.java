package dev.colonnade.ecs.column;

import dev.colonnade.ecs.internal.type.Handles;
import dev.colonnade.storage.internal.BlockCursor;

/** A writable column of entity handles. It has no arithmetic, which could only make handles that mean nothing. */
public final class EntityColumn extends EntityColumnView {
    /** Called by generated code. */
    public EntityColumn(BlockCursor cursor, int field) {
        super(cursor, field);
    }

    public void set(int row, long entity) {
        handles.set(row, Handles.storable(entity));
    }

    public void fill(long entity) {
        handles.fill(Handles.storable(entity));
    }

    public void copyFrom(EntityColumnView source) {
        handles.copyFrom(source.handles);
    }
}
