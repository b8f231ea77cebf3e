package dev.colonnade.ecs.internal.world;

import static java.lang.foreign.ValueLayout.JAVA_INT_UNALIGNED;

import dev.colonnade.storage.internal.Layout;
import dev.colonnade.storage.internal.Primitive;
import java.lang.foreign.MemorySegment;
import java.util.List;

/** The column in which each entity's row names its slot. Its name is empty, so no game can take it. */
final class SlotLayout extends Layout {
    SlotLayout() {
        super("", List.of(new Field("slot", Primitive.INT)));
    }

    static int get(MemorySegment column, int row) {
        return column.get(JAVA_INT_UNALIGNED, 4L * row);
    }

    static void set(MemorySegment column, int row, int slot) {
        column.set(JAVA_INT_UNALIGNED, 4L * row, slot);
    }

    @Override
    public void copyRow(MemorySegment source, int sourceRow, MemorySegment target, int targetRow) {
        set(target, targetRow, get(source, sourceRow));
    }
}
