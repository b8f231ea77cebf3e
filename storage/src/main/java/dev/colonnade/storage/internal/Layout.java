package dev.colonnade.storage.internal;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_INT_UNALIGNED;
import static java.lang.foreign.ValueLayout.JAVA_LONG_UNALIGNED;
import static java.lang.foreign.ValueLayout.JAVA_SHORT_UNALIGNED;

import java.lang.foreign.MemorySegment;
import java.util.List;

/**
 * Where a component's fields lie in a <em>block</em>, which is the memory that one component has in one chunk.
 *
 * <pre>
 * | x of rows 0..1023 | gap | y of rows 0..1023 | gap | z of rows 0..1023 | gap |
 * 0                         4160                      8320                      12480
 * </pre>
 *
 * Every chunk has the same capacity, so the offsets are constants. The 64-byte gaps keep the columns of one row off
 * the same cache set.
 *
 * <p>Code that does not know a component's type handles its values as <em>words</em>: a field's raw bits in the low
 * end of a {@code long}, sign-extended when read. A subclass may unroll {@link #writeRow} and {@link #copyRow}
 * for speed.
 */
public class Layout {
    /** Columns start on this boundary, which is a cache line and the widest vector that kernels use. */
    public static final int ALIGNMENT_BYTES = 64;

    /** One column. */
    public record Field(String name, Primitive type) {}

    private final String name;
    private final List<Field> fields;
    private final int[] offsets;
    private final int[] sizes;
    private final int blockBytes;

    public Layout(String name, List<Field> fields) {
        this.name = name;
        this.fields = List.copyOf(fields);
        offsets = new int[fields.size()];
        sizes = new int[fields.size()];
        int end = 0;
        for (int field = 0; field < offsets.length; field++) {
            offsets[field] = end;
            sizes[field] = fields.get(field).type().sizeBytes();
            end = Math.addExact(end, sizes[field] * Chunk.CAPACITY + ALIGNMENT_BYTES);
        }
        blockBytes = end;
    }

    public final String name() {
        return name;
    }

    public final List<Field> fields() {
        return fields;
    }

    public final int fieldCount() {
        return offsets.length;
    }

    /** Where the field's column starts in a block, in bytes. */
    public final long offset(int field) {
        return offsets[field];
    }

    public final long blockBytes() {
        return blockBytes;
    }

    /** Reads one value as a word. */
    public final long read(MemorySegment block, int field, int row) {
        long column = offsets[field];
        return switch (sizes[field]) {
            case 4 -> block.get(JAVA_INT_UNALIGNED, column + 4L * row);
            case 8 -> block.get(JAVA_LONG_UNALIGNED, column + 8L * row);
            case 2 -> block.get(JAVA_SHORT_UNALIGNED, column + 2L * row);
            default -> block.get(JAVA_BYTE, column + row);
        };
    }

    /** Writes one value from a word. */
    public final void write(MemorySegment block, int field, int row, long word) {
        long column = offsets[field];
        switch (sizes[field]) {
            case 4 -> block.set(JAVA_INT_UNALIGNED, column + 4L * row, (int) word);
            case 8 -> block.set(JAVA_LONG_UNALIGNED, column + 8L * row, word);
            case 2 -> block.set(JAVA_SHORT_UNALIGNED, column + 2L * row, (short) word);
            default -> block.set(JAVA_BYTE, column + row, (byte) word);
        }
    }

    /** Writes every field of a row from {@code words}, starting at {@code from}. */
    public void writeRow(MemorySegment block, int row, long[] words, int from) {
        for (int field = 0; field < offsets.length; field++) {
            write(block, field, row, words[from + field]);
        }
    }

    /** Copies every field of a row between two blocks of this component. */
    public void copyRow(MemorySegment source, int sourceRow, MemorySegment target, int targetRow) {
        for (int field = 0; field < offsets.length; field++) {
            write(target, field, targetRow, read(source, field, sourceRow));
        }
    }

    /** Copies {@code row} over the rows after it until {@code count} are alike, doubling the run each time. */
    final void repeatRow(MemorySegment block, int row, int count) {
        for (int field = 0; field < offsets.length; field++) {
            long size = sizes[field];
            long start = offsets[field] + size * row;
            for (int done = 1; done < count; done *= 2) {
                MemorySegment.copy(block, start, block, start + size * done, size * Math.min(done, count - done));
            }
        }
    }

    /** Writes a block's rows in use. A full block is one run of memory, gaps and all. */
    final void save(MemorySegment block, int rows, Image image) {
        if (rows == Chunk.CAPACITY) {
            image.writeBytes(block, 0, blockBytes);
            return;
        }
        for (int field = 0; field < offsets.length; field++) {
            image.writeBytes(block, offsets[field], (long) sizes[field] * rows);
        }
    }

    final void restore(MemorySegment block, int rows, Image.Reader image) {
        if (rows == Chunk.CAPACITY) {
            image.readBytes(block, 0, blockBytes);
            return;
        }
        for (int field = 0; field < offsets.length; field++) {
            image.readBytes(block, offsets[field], (long) sizes[field] * rows);
        }
    }

    @Override
    public final String toString() {
        return name;
    }
}
