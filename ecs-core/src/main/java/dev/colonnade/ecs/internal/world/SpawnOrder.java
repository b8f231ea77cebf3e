package dev.colonnade.ecs.internal.world;

import java.util.Arrays;

/** A list of live entities that sorts itself into spawn order, in memory that it reuses. */
final class SpawnOrder {
    private final Identity identity;

    /** Each is an entity's rank in the high half and its slot in the low. */
    private long[] entries = new long[16];

    private int size;

    SpawnOrder(Identity identity) {
        this.identity = identity;
    }

    void clear() {
        size = 0;
    }

    void add(int slot) {
        if (size == entries.length) {
            entries = Arrays.copyOf(entries, 2 * size);
        }
        entries[size++] = (long) identity.slots().logIndex(slot) << 32 | slot;
    }

    void sort() {
        Arrays.sort(entries, 0, size);
    }

    int size() {
        return size;
    }

    long get(int index) {
        return identity.slots().handleOf((int) entries[index]);
    }
}
