package dev.colonnade.spatial.internal.base;

import java.util.Arrays;

/** Sorts items by keys that are not negative, keeping the order of equal ones. It reuses its memory. */
public final class RadixSort {
    private static final int DIGIT_BITS = 10;
    private static final int DIGIT_MASK = (1 << DIGIT_BITS) - 1;
    private static final int FEW = 48;

    private final int[] starts = new int[DIGIT_MASK + 1];
    private long[] keys = {};
    private int[] items = {};
    private long[] spareKeys = {};
    private int[] spareItems = {};

    /** Makes room for places below {@code count}, and forgets what they held. */
    public void reserve(int count) {
        if (count > keys.length) {
            int capacity = Capacity.atLeast(count);
            keys = new long[capacity];
            items = new int[capacity];
            spareKeys = new long[capacity];
            spareItems = new int[capacity];
        }
    }

    public void set(int place, long key, int item) {
        keys[place] = key;
        items[place] = item;
    }

    public long key(int place) {
        return keys[place];
    }

    public int item(int place) {
        return items[place];
    }

    public void sort(int begin, int end) {
        if (end - begin <= FEW) {
            sortByInsertion(begin, end);
            return;
        }
        long differing = 0;
        for (int i = begin; i < end; i++) {
            differing |= keys[i] ^ keys[begin];
        }
        for (int shift = 0; shift < Long.SIZE; shift += DIGIT_BITS) {
            if (digit(differing, shift) != 0) {
                sortByDigit(begin, end, shift);
            }
        }
    }

    private void sortByDigit(int begin, int end, int shift) {
        Arrays.fill(starts, 0);
        for (int i = begin; i < end; i++) {
            starts[digit(keys[i], shift)]++;
        }
        for (int digit = 0, next = begin; digit < starts.length; digit++) {
            int count = starts[digit];
            starts[digit] = next;
            next += count;
        }
        for (int i = begin; i < end; i++) {
            int place = starts[digit(keys[i], shift)]++;
            spareKeys[place] = keys[i];
            spareItems[place] = items[i];
        }
        System.arraycopy(spareKeys, begin, keys, begin, end - begin);
        System.arraycopy(spareItems, begin, items, begin, end - begin);
    }

    private void sortByInsertion(int begin, int end) {
        for (int i = begin + 1; i < end; i++) {
            long key = keys[i];
            int item = items[i];
            int place = i;
            for (; place > begin && keys[place - 1] > key; place--) {
                set(place, keys[place - 1], items[place - 1]);
            }
            set(place, key, item);
        }
    }

    private static int digit(long key, int shift) {
        return (int) (key >>> shift) & DIGIT_MASK;
    }
}
