package dev.colonnade.navigation.internal;

import java.nio.ByteBuffer;
import java.util.Arrays;

/**
 * A binary heap of cells. Among equal estimates the one nearest to the end comes first, which keeps A* from flooding open
 * ground.
 *
 * <pre>
 * bit   63 .. 33   32 .. 22     21 .. 0
 *       estimate   cells left   cell
 * </pre>
 */
final class CellHeap {
    private static final int CELL_BITS = 22;
    private static final int ESTIMATE_SHIFT = 33;
    private static final int CELL_MASK = (1 << CELL_BITS) - 1;

    private long[] entries = {};
    private int size;

    boolean isEmpty() {
        return size == 0;
    }

    void clear() {
        size = 0;
    }

    /** Entries are compared as signed numbers, so the estimate is stored less 2^30. */
    void add(int estimate, int cellsLeft, int cell) {
        reserve(size + 1);
        long entry = ((long) (estimate - (1 << 30)) << ESTIMATE_SHIFT) | ((long) cellsLeft << CELL_BITS) | cell;
        int at = size++;
        while (at > 0 && entries[(at - 1) / 2] > entry) {
            entries[at] = entries[(at - 1) / 2];
            at = (at - 1) / 2;
        }
        entries[at] = entry;
    }

    int removeFirst() {
        long first = entries[0];
        long last = entries[--size];
        int at = 0;
        for (int child = 1; child < size; child = 2 * at + 1) {
            if (child + 1 < size && entries[child + 1] < entries[child]) {
                child++;
            }
            if (entries[child] >= last) {
                break;
            }
            entries[at] = entries[child];
            at = child;
        }
        entries[at] = last;
        return (int) first & CELL_MASK;
    }

    long sizeBytes() {
        return Integer.BYTES + (long) Long.BYTES * size;
    }

    void save(ByteBuffer out) {
        out.putInt(size);
        for (int i = 0; i < size; i++) {
            out.putLong(entries[i]);
        }
    }

    void restore(ByteBuffer in, int lastCell) {
        int count = Saved.count(in, Long.BYTES, "number of cells to visit");
        reserve(count);
        for (size = 0; size < count; size++) {
            entries[size] = in.getLong();
            Saved.within((int) entries[size] & CELL_MASK, 0, lastCell, "cell to visit");
        }
    }

    private void reserve(int count) {
        if (count > entries.length) {
            entries = Arrays.copyOf(entries, 2 * count + 64);
        }
    }
}
