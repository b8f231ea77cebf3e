package dev.colonnade.vulkan.internal.draw;

import java.util.Arrays;

/** Puts numbered items in the order of their unsigned keys, keeping that of equals. It is a radix sort, and makes no garbage. */
public final class KeySort {
    private final int[] starts = new int[1 << Byte.SIZE];

    /** Each is a key above an item's number. */
    private long[] entries = new long[64];

    private long[] spare = new long[64];
    private int size;

    public void clear() {
        size = 0;
    }

    public int size() {
        return size;
    }

    /** Adds the item whose number is the count of those before it. */
    public void add(int key) {
        if (size == entries.length) {
            entries = Arrays.copyOf(entries, 2 * size);
            spare = new long[2 * size];
        }
        entries[size] = ((long) key << Integer.SIZE) | size;
        size++;
    }

    public int item(int place) {
        return (int) entries[place];
    }

    public void setKey(int place, int key) {
        entries[place] = ((long) key << Integer.SIZE) | item(place);
    }

    /** Sorts the first so many places. */
    public void sort(int count) {
        for (int shift = Integer.SIZE; shift < Long.SIZE; shift += 2 * Byte.SIZE) {
            spread(entries, spare, count, shift);
            spread(spare, entries, count, shift + Byte.SIZE);
        }
    }

    private void spread(long[] from, long[] to, int count, int shift) {
        Arrays.fill(starts, 0);
        for (int i = 0; i < count; i++) {
            starts[(int) (from[i] >>> shift) & 0xFF]++;
        }
        for (int digit = 0, next = 0; digit < starts.length; digit++) {
            int share = starts[digit];
            starts[digit] = next;
            next += share;
        }
        for (int i = 0; i < count; i++) {
            to[starts[(int) (from[i] >>> shift) & 0xFF]++] = from[i];
        }
    }
}
