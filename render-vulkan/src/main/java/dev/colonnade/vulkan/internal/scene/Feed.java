package dev.colonnade.vulkan.internal.scene;

import static java.lang.foreign.ValueLayout.JAVA_INT;

import dev.colonnade.mesh.internal.ShaderStruct;
import dev.colonnade.render.internal.frame.InstanceBlock;
import dev.colonnade.vulkan.internal.memory.StreamBuffer;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import org.agrona.collections.IntArrayList;
import org.agrona.collections.LongArrayList;
import org.jspecify.annotations.Nullable;

/** Some columns that every block has or may have, and which blocks' copies of them on the device are out of date. */
final class Feed {
    private final int columns;
    private final long sourceOffset;
    private final Function<InstanceBlock, @Nullable MemorySegment> source;
    private final ToLongFunction<InstanceBlock> revision;

    /** For each column, a slot's worth of what rows have that lack it. Null if rows that lack it are never read. */
    private final int @Nullable [][] defaults;

    private final LongArrayList revisions = new LongArrayList();
    private final IntArrayList changed = new IntArrayList();

    /** Its columns start at {@code firstColumn} of the source's. */
    Feed(
            int firstColumn,
            int columns,
            Function<InstanceBlock, @Nullable MemorySegment> source,
            ToLongFunction<InstanceBlock> revision,
            int @Nullable [] defaults) {
        this.columns = columns;
        sourceOffset = (long) firstColumn * InstanceBlock.COLUMN_STRIDE_BYTES;
        this.source = source;
        this.revision = revision;
        this.defaults = defaults == null
                ? null
                : IntStream.of(defaults).mapToObj(Feed::repeated).toArray(int[][]::new);
    }

    /** The columns of a record. */
    static Feed of(ShaderStruct struct) {
        Class<? extends Record> type = struct.type();
        return new Feed(
                0, struct.words(), block -> block.columns(type), block -> block.revision(type), struct.defaults());
    }

    int columns() {
        return columns;
    }

    boolean isInAny(BlockSlots slots) {
        for (int i = 0; i < slots.size(); i++) {
            if (source.apply(slots.get(i).block()) != null) {
                return true;
            }
        }
        return false;
    }

    /** Copies what has changed, or {@code all}, to the columns of a table from {@code firstColumn} on. */
    void copy(BlockSlots slots, boolean all, MemorySegment table, int firstColumn, StreamBuffer stream) {
        changed.clear();
        for (int i = 0; i < slots.size(); i++) {
            long now = revision.applyAsLong(slots.get(i).block());
            if (i == revisions.size()) {
                revisions.addLong(InstanceBlock.UNTRACKED);
            }
            if (revisions.setLong(i, now) != now || now == InstanceBlock.UNTRACKED || all || slots.get(i).moved) {
                changed.addInt(i);
            }
        }
        // Block by block, as the memory lies.
        for (int i = 0; i < changed.size(); i++) {
            copy(slots.get(changed.getInt(i)), slots, table, firstColumn);
        }
        // Column by column, so that the ranges of neighbouring blocks join.
        for (int column = firstColumn; column < firstColumn + columns; column++) {
            for (int i = 0; i < changed.size(); i++) {
                BlockSlots.Slot slot = slots.get(changed.getInt(i));
                stream.markWritten(offsetOf(slot, slots, column), (long) slot.capacity * Integer.BYTES);
            }
        }
    }

    private void copy(BlockSlots.Slot slot, BlockSlots slots, MemorySegment table, int firstColumn) {
        MemorySegment from = source.apply(slot.block());
        int given = from == null ? 0 : slot.count();
        long givenBytes = (long) given * Integer.BYTES;
        for (int column = 0; column < columns; column++) {
            long to = offsetOf(slot, slots, firstColumn + column);
            if (from != null) {
                MemorySegment.copy(
                        from, sourceOffset + (long) column * InstanceBlock.COLUMN_STRIDE_BYTES, table, to, givenBytes);
            }
            if (defaults != null && given < slot.capacity) {
                MemorySegment.copy(defaults[column], 0, table, JAVA_INT, to + givenBytes, slot.capacity - given);
            }
        }
    }

    private static long offsetOf(BlockSlots.Slot slot, BlockSlots slots, int column) {
        return ((long) column * slots.columnRows() + slot.firstRow()) * Integer.BYTES;
    }

    private static int[] repeated(int word) {
        int[] column = new int[InstanceBlock.ROWS];
        Arrays.fill(column, word);
        return column;
    }
}
