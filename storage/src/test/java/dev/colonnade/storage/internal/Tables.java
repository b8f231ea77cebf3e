package dev.colonnade.storage.internal;

import java.util.List;
import java.util.stream.IntStream;

/** Short ways to make tables and read them back. */
public final class Tables {
    public static final long AMPLE_BYTES = 1L << 30;

    private Tables() {}

    /** A layout whose fields are named f0, f1 and so on. */
    public static Layout layout(String name, Primitive... types) {
        return new Layout(
                name,
                IntStream.range(0, types.length)
                        .mapToObj(i -> new Layout.Field("f" + i, types[i]))
                        .toList());
    }

    /** A table of one new component. */
    public static Table table(Storage storage, String name, Primitive... types) {
        return storage.table(name, List.of(storage.define(layout(name, types))));
    }

    /** The table's first component. */
    public static ComponentStore store(Table table) {
        return table.components().getFirst();
    }

    /** A cursor over the first component, in the first chunk. */
    public static BlockCursor cursor(Table table, boolean simd) {
        BlockCursor cursor = new BlockCursor(store(table), simd);
        cursor.enter(table.chunk(0).id(), table.chunk(0).rows());
        return cursor;
    }

    /** The words of one field, in row order. */
    public static long[] words(Table table, ComponentStore store, int field) {
        return IntStream.range(0, table.size())
                .mapToLong(index -> store.layout()
                        .read(store.segment(table.chunk(index / Chunk.CAPACITY).id()), field, index % Chunk.CAPACITY))
                .toArray();
    }

    /** The words of the very first field, in row order. */
    public static long[] words(Table table) {
        return words(table, store(table), 0);
    }

    /** Appends rows of one field that count up from 0, and returns their locations. */
    public static int[] appendCounting(Table table, int count) {
        return IntStream.range(0, count).map(i -> table.append(new long[] {i})).toArray();
    }
}
