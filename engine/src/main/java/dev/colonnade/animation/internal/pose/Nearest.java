package dev.colonnade.animation.internal.pose;

import java.util.Arrays;

/** Keeps the nearest few of the places that it is offered, in a heap with the farthest on top. Of equals it keeps the lowest. */
final class Nearest {
    /** Each has the bits of its distance above its place, so that they compare as longs. */
    private long[] heap = new long[64];

    private int size;
    private int most;

    void reset(int capacity) {
        size = 0;
        most = capacity;
    }

    /** The distance may be any measure that is not negative, such as its square. */
    void offer(float distance, int place) {
        long entry = (long) Float.floatToRawIntBits(distance) << 32 | place;
        if (size < most) {
            add(entry);
        } else if (size > 0 && entry < heap[0]) {
            replaceTop(entry);
        }
    }

    int size() {
        return size;
    }

    /** In no order. */
    int place(int index) {
        return (int) heap[index];
    }

    private void add(long entry) {
        if (size == heap.length) {
            heap = Arrays.copyOf(heap, 2 * size);
        }
        int at = size++;
        for (; at > 0 && heap[(at - 1) / 2] < entry; at = (at - 1) / 2) {
            heap[at] = heap[(at - 1) / 2];
        }
        heap[at] = entry;
    }

    private void replaceTop(long entry) {
        int at = 0;
        for (int child = 1; child < size; child = 2 * at + 1) {
            child += child + 1 < size && heap[child + 1] > heap[child] ? 1 : 0;
            if (heap[child] <= entry) {
                break;
            }
            heap[at] = heap[child];
            at = child;
        }
        heap[at] = entry;
    }
}
