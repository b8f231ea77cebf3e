package dev.colonnade.ecs.column;

import dev.colonnade.ecs.internal.value.Leaf;
import dev.colonnade.ecs.internal.value.Shape;
import dev.colonnade.ecs.internal.value.Values;
import dev.colonnade.storage.column.LongColumn;
import dev.colonnade.storage.internal.BlockCursor;
import java.lang.foreign.ValueLayout;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A read-only column of strings, lists, maps, arrays, JSON or transient objects. Each value is copied out. */
public sealed class ValueColumnView<T extends @Nullable Object> permits ValueColumn {
    final LongColumn handles;
    final Leaf leaf;
    final Values values;

    /** How many floats each element is, or 0 unless the values are lists of records that hold only floats. */
    private final int floatsEach;

    ValueColumnView(BlockCursor cursor, int field, Leaf leaf, Values values) {
        handles = new LongColumn(cursor, field);
        this.leaf = leaf;
        this.values = values;
        floatsEach = leaf.shape() instanceof Shape.ListOf(Shape.Struct element)
                        && element.fields().stream().allMatch(member -> member.shape() == Shape.Scalar.FLOAT)
                ? element.fields().size()
                : 0;
    }

    public final int rows() {
        return handles.rows();
    }

    @SuppressWarnings({"unchecked", "NullAway"}) // Generated code gives the leaf's own type.
    public final T get(int row) {
        return (T) leaf.unpack(values.get(handles.get(row)));
    }

    /**
     * The size of a row's list, with no garbage.
     *
     * @throws IllegalStateException unless the values are lists of records that hold only floats, such as points
     */
    public final int length(int row) {
        checkFloats();
        return values.length(handles.get(row));
    }

    /** One field, by its number, of one element of such a list, with no garbage. */
    public final float floatAt(int row, int element, int field) {
        checkFloats();
        long handle = handles.get(row);
        long offset = values.offset(handle, element, floatsEach * Float.BYTES)
                + (long) Float.BYTES * Objects.checkIndex(field, floatsEach);
        return values.page(handle).get(ValueLayout.JAVA_FLOAT_UNALIGNED, offset);
    }

    private void checkFloats() {
        if (floatsEach == 0) {
            throw new IllegalStateException(
                    "'" + leaf.path() + "' is no list of records that hold only floats. Read it with get(row).");
        }
    }
}
