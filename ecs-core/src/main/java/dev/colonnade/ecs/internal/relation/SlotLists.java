package dev.colonnade.ecs.internal.relation;

import dev.colonnade.storage.internal.Image;
import dev.colonnade.storage.internal.Memory;
import java.util.Arrays;

/**
 * Numbered lists of slots, linked through arrays, with each slot in at most one. Joining and leaving take constant time.
 * The order within a list depends on its history, so callers sort what they take from it.
 *
 * <p>The arrays hold each number plus one, so that zero means none.
 */
final class SlotLists {
    static final int NONE = -1;

    private final Memory memory;
    private int[] listOf = {};
    private int[] next = {};
    private int[] previous = {};
    private int[] firstOf = {};

    SlotLists(Memory memory) {
        this.memory = memory;
    }

    /** Makes room for slots and lists with numbers below these. */
    void reserve(int slots, int lists) {
        if (slots > listOf.length) {
            int length = grown(listOf.length, slots);
            memory.charge(3L * Integer.BYTES * (length - listOf.length));
            next = Arrays.copyOf(next, length);
            previous = Arrays.copyOf(previous, length);
            listOf = Arrays.copyOf(listOf, length);
        }
        if (lists > firstOf.length) {
            int length = grown(firstOf.length, lists);
            memory.charge((long) Integer.BYTES * (length - firstOf.length));
            firstOf = Arrays.copyOf(firstOf, length);
        }
    }

    boolean hasRoom() {
        return listOf.length > 0;
    }

    int listOf(int slot) {
        return slot < listOf.length ? listOf[slot] - 1 : NONE;
    }

    int first(int list) {
        return list < firstOf.length ? firstOf[list] - 1 : NONE;
    }

    int next(int slot) {
        return next[slot] - 1;
    }

    /** Moves a slot to a list, or to {@link #NONE}. If there is no memory for that, it stays. */
    void move(int slot, int list) {
        if (list != NONE) {
            reserve(slot + 1, list + 1);
        }
        if (listOf(slot) != NONE) {
            unlink(slot);
        }
        if (list != NONE) {
            listOf[slot] = list + 1;
            previous[slot] = 0;
            next[slot] = firstOf[list];
            if (next[slot] != 0) {
                previous[next[slot] - 1] = slot + 1;
            }
            firstOf[list] = slot + 1;
        }
    }

    void saveSize(Image image) {
        image.writeLong(listOf.length);
        image.writeLong(firstOf.length);
    }

    void reserveFor(Image.Reader image) {
        reserve(image.readInt(), image.readInt());
    }

    void save(Image image) {
        save(listOf, image);
        save(next, image);
        save(previous, image);
        save(firstOf, image);
    }

    void restore(Image.Reader image) {
        restore(listOf, image);
        restore(next, image);
        restore(previous, image);
        restore(firstOf, image);
    }

    private void unlink(int slot) {
        if (previous[slot] == 0) {
            firstOf[listOf[slot] - 1] = next[slot];
        } else {
            next[previous[slot] - 1] = next[slot];
        }
        if (next[slot] != 0) {
            previous[next[slot] - 1] = previous[slot];
        }
        listOf[slot] = 0;
    }

    private static int grown(int length, int needed) {
        return Math.max(needed, length + length / 4 + 64);
    }

    private static void save(int[] array, Image image) {
        image.writeLong(array.length);
        image.writeInts(array, array.length);
    }

    private static void restore(int[] array, Image.Reader image) {
        int count = image.readInt();
        image.readInts(array, count);
        Arrays.fill(array, count, array.length, 0);
    }
}
