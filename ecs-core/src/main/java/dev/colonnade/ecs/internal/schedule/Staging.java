package dev.colonnade.ecs.internal.schedule;

import dev.colonnade.ecs.internal.value.Leaf;
import dev.colonnade.storage.internal.BlockCursor;
import dev.colonnade.storage.internal.Layout;
import dev.colonnade.storage.internal.Primitive;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.List;

/**
 * Copies the columns that a row system uses into plain arrays before each chunk, and those that it wrote back after.
 *
 * <p>The copies cost less than they save. The JIT compiler vectorises loops over arrays and not those over segments,
 * and an array access stays cheap where it cannot lift the checks out of the loop, or has not got there yet.
 */
final class Staging {
    private record Column(Object array, ValueLayout layout, long offset) {}

    private final BlockCursor cursor;
    private final Object[] arrays;
    private final Column[] loaded;
    private final Column[] stored;

    /** A path names a {@link Leaf}, or a record with all its leaves; the empty path names all. */
    Staging(BlockCursor cursor, List<Leaf> leaves, List<String> usedPaths, List<String> writtenPaths, Scratch scratch) {
        this.cursor = cursor;
        Layout layout = cursor.layout();
        arrays = new Object[layout.fieldCount()];
        List<Column> toLoad = new ArrayList<>();
        List<Column> toStore = new ArrayList<>();
        for (int index = 0; index < arrays.length; index++) {
            Leaf field = leaves.get(index);
            ValueLayout values = layoutOf(field.primitive());
            if (!isUnder(usedPaths, field)) {
                arrays[index] = Array.newInstance(values.carrier(), 0);
                continue;
            }
            arrays[index] = scratch.claim(field.primitive());
            toLoad.add(new Column(arrays[index], values, layout.offset(index)));
            if (isUnder(writtenPaths, field)) {
                toStore.add(toLoad.getLast());
            }
        }
        loaded = toLoad.toArray(Column[]::new);
        stored = toStore.toArray(Column[]::new);
    }

    /** Booleans are staged as bytes, since segments do not copy to {@code boolean[]}. */
    static ValueLayout layoutOf(Primitive type) {
        return switch (type) {
            case BOOLEAN, BYTE -> ValueLayout.JAVA_BYTE;
            case CHAR -> ValueLayout.JAVA_CHAR;
            case SHORT -> ValueLayout.JAVA_SHORT;
            case INT -> ValueLayout.JAVA_INT;
            case LONG -> ValueLayout.JAVA_LONG;
            case FLOAT -> ValueLayout.JAVA_FLOAT;
            case DOUBLE -> ValueLayout.JAVA_DOUBLE;
        };
    }

    Object array(int field) {
        return arrays[field];
    }

    void load() {
        MemorySegment block = cursor.read();
        for (Column column : loaded) {
            MemorySegment.copy(block, column.layout(), column.offset(), column.array(), 0, cursor.rows());
        }
    }

    void store() {
        if (stored.length == 0) {
            return;
        }
        MemorySegment block = cursor.write();
        for (Column column : stored) {
            MemorySegment.copy(column.array(), 0, block, column.layout(), column.offset(), cursor.rows());
        }
    }

    private static boolean isUnder(List<String> paths, Leaf field) {
        return paths.stream().anyMatch(path -> path.isEmpty() || (field.path() + ".").startsWith(path + "."));
    }
}
