package dev.colonnade.ecs.column;

import dev.colonnade.ecs.internal.value.Leaf;
import dev.colonnade.ecs.internal.value.Values;
import dev.colonnade.storage.BlockCursor;
import dev.colonnade.storage.column.LongColumn;
import org.jspecify.annotations.Nullable;

/** A read-only column of strings, lists, maps, arrays, JSON or transient objects. Each value is copied out. */
public sealed class ValueColumnView<T extends @Nullable Object> permits ValueColumn {
    final LongColumn handles;
    final Leaf leaf;
    final Values values;

    public ValueColumnView(BlockCursor cursor, int field, Leaf leaf, Values values) {
        handles = new LongColumn(cursor, field);
        this.leaf = leaf;
        this.values = values;
    }

    public final int rows() {
        return handles.rows();
    }

    @SuppressWarnings({"unchecked", "NullAway"}) // Generated code gives the leaf's own type.
    public final T get(int row) {
        return (T) leaf.unpack(values.get(handles.get(row)));
    }
}
