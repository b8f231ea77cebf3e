package dev.colonnade.navigation.internal;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Objects;

/** The cells at which a path turns, and its last. */
final class Corners {
    private int[] cells = {};
    private int size;

    int size() {
        return size;
    }

    int get(int index) {
        return cells[Objects.checkIndex(index, size)];
    }

    void clear() {
        size = 0;
    }

    void add(int cell) {
        if (size == cells.length) {
            cells = Arrays.copyOf(cells, 2 * size + 16);
        }
        cells[size++] = cell;
    }

    void set(Corners other) {
        clear();
        for (int i = 0; i < other.size; i++) {
            add(other.cells[i]);
        }
    }

    long sizeBytes() {
        return Integer.BYTES * (1L + size);
    }

    void save(ByteBuffer out) {
        out.putInt(size);
        for (int i = 0; i < size; i++) {
            out.putInt(cells[i]);
        }
    }

    void restore(ByteBuffer in, int lastCell) {
        clear();
        for (int left = Saved.count(in, Integer.BYTES, "number of corners"); left > 0; left--) {
            add(Saved.within(in.getInt(), 0, lastCell, "corner"));
        }
    }
}
