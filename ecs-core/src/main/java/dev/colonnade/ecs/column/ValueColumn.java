package dev.colonnade.ecs.column;

import dev.colonnade.ecs.internal.value.Leaf;
import dev.colonnade.ecs.internal.value.Values;
import dev.colonnade.storage.internal.BlockCursor;
import org.jspecify.annotations.Nullable;

/** A writable column of strings, lists, maps, arrays, JSON or transient objects. Each value is copied in. */
public final class ValueColumn<T extends @Nullable Object> extends ValueColumnView<T> {
    /** Called by generated code. */
    public ValueColumn(BlockCursor cursor, int field, Leaf leaf, Values values) {
        super(cursor, field, leaf, values);
    }

    public void set(int row, T value) {
        handles.set(row, values.replace(handles.get(row), leaf.pack(value)));
    }
}
