package dev.colonnade.ecs.internal.world;

import dev.colonnade.ecs.internal.type.Handles;
import dev.colonnade.storage.internal.Image;
import dev.colonnade.storage.internal.Memory;
import java.util.Arrays;

/**
 * Turns a handle into a location. Each slot has a 64-bit entry and, apart from it so that lookups touch less memory,
 * its 32-bit place in the {@link SpawnLog}.
 *
 * <pre>
 * bit  63 ......... 32 | 31 | 30 ............ 0
 *        generation    |  0 |     location         in use
 *      last generation |  1 |  next free slot      free
 * </pre>
 *
 * A slot that has used its last generation is never handed out again, so no old handle comes back to life.
 *
 * <p>This and the log are primitive arrays on the heap. They are touched one element at a time, where a segment's checks
 * cost more than the access, and the collector has nothing to trace in them.
 */
final class SlotTable {
    static final int MAX_SLOTS = 1 << 30;

    private static final int DEAD = -1;
    private static final int END_OF_FREE_LIST = Integer.MAX_VALUE;
    private static final long GENERATION_MASK = 0xFFFFFFFF_00000000L;
    private static final long FREE = 1L << 31;
    private static final int BYTES_PER_SLOT = Long.BYTES + Integer.BYTES;

    /** Doubled capacities stay this far below a power of two, so that an array with its header fits whole heap regions. */
    private static final int HEADER_SLOTS = 8;

    private static final int FIRST_CAPACITY = 1024 - HEADER_SLOTS;

    /** Beyond this the table grows by a quarter, since the spare half of a doubling would be many megabytes. */
    private static final int DOUBLING_LIMIT = 1 << 19;

    private final Memory memory;
    private final int maxSlots;
    private final int maxGeneration;

    private long[] entries = {};
    private int[] logIndices = {};
    private int used;
    private int firstFree = END_OF_FREE_LIST;
    private int freeCount;

    SlotTable(Memory memory, int maxSlots, int maxGeneration) {
        this.memory = memory;
        this.maxSlots = maxSlots;
        this.maxGeneration = maxGeneration;
    }

    /** The entity's location, or a negative number if it is not alive. */
    int locate(long handle) {
        int slot = Handles.slot(handle);
        long[] all = entries;
        if (Integer.compareUnsigned(slot, all.length) >= 0) {
            return DEAD;
        }
        long entry = all[slot];
        return (entry ^ handle) >>> 32 == 0 ? (int) entry : DEAD;
    }

    long handleOf(int slot) {
        return (entries[slot] & GENERATION_MASK) | slot;
    }

    /** Makes sure that {@link #occupy} can be called this many times. */
    void reserve(int count) {
        long needed = (long) used + count - freeCount;
        if (needed > entries.length) {
            grow(needed);
        }
    }

    long bytesToReserve(int count) {
        return BYTES_PER_SLOT * Math.max(0, (long) used + count - freeCount - entries.length);
    }

    /** Takes a reserved slot for an entity, and returns its handle. */
    long occupy(int location, int logIndex) {
        int slot;
        int generation;
        if (freeCount == 0) {
            slot = used++;
            generation = 1;
        } else {
            slot = firstFree;
            long entry = entries[slot];
            generation = Handles.generation(entry) + 1;
            firstFree = (int) entry & Integer.MAX_VALUE;
            freeCount--;
        }
        entries[slot] = Handles.of(location, generation);
        setLogIndex(slot, logIndex);
        return Handles.of(slot, generation);
    }

    void relocate(int slot, int location) {
        entries[slot] = (entries[slot] & GENERATION_MASK) | location;
    }

    void release(long handle) {
        int slot = Handles.slot(handle);
        entries[slot] = (handle & GENERATION_MASK) | FREE | firstFree;
        if (Handles.generation(handle) < maxGeneration) {
            firstFree = slot;
            freeCount++;
        }
    }

    int logIndex(int slot) {
        return logIndices[slot];
    }

    void setLogIndex(int slot, int index) {
        logIndices[slot] = index;
    }

    /** No slot is as high as this once {@code count} more are taken. */
    int limitAfter(int count) {
        return used + Math.max(0, count - freeCount);
    }

    /** Takes the memory for restoring a table that has used this many slots. */
    void reserveTotal(int slots) {
        if (slots > entries.length) {
            grow(slots);
        }
    }

    void save(Image image) {
        image.writeLong(used);
        image.writeLong(firstFree);
        image.writeLong(freeCount);
        image.writeLongs(entries, used);
        image.writeInts(logIndices, used);
    }

    void restore(Image.Reader image) {
        int before = used;
        used = image.readInt();
        firstFree = image.readInt();
        freeCount = image.readInt();
        image.readLongs(entries, used);
        image.readInts(logIndices, used);
        Arrays.fill(entries, used, Math.max(used, before), FREE);
    }

    /** The last handle of each free slot, in the order in which they will be taken. */
    long[] freeHandles() {
        long[] handles = new long[freeCount];
        for (int i = 0, slot = firstFree; i < freeCount; i++, slot = (int) entries[slot] & Integer.MAX_VALUE) {
            handles[i] = handleOf(slot);
        }
        return handles;
    }

    /** Fills an empty table. The live handles come in the order of the log, and have no locations yet. */
    void adopt(int slotCount, long[] live, long[] free) {
        reserveTotal(slotCount);
        used = slotCount;
        for (int rank = 0; rank < live.length; rank++) {
            entries[Handles.slot(live[rank])] = live[rank] & GENERATION_MASK;
            setLogIndex(Handles.slot(live[rank]), rank);
        }
        for (int i = free.length - 1; i >= 0; i--) {
            release(free[i]);
        }
    }

    /** Makes every handle dead, so that lookups reach their slow path and can say that the simulation is closed. */
    void forgetAll() {
        entries = new long[0];
        logIndices = new int[0];
    }

    private void grow(long needed) {
        if (needed > maxSlots) {
            throw new IllegalStateException("The simulation has run out of entity slots: it needs " + needed
                    + " and has " + maxSlots + ". Despawn entities, or split the world over several simulations.");
        }
        int capacity = entries.length;
        long preferred =
                capacity < DOUBLING_LIMIT ? Math.max(FIRST_CAPACITY, 2L * capacity + HEADER_SLOTS) : capacity * 5L / 4;
        // Slots are never given back, so spare ones leave most of the budget to the rows that they would name.
        long affordable = capacity + memory.availableBytes() / BYTES_PER_SLOT / 4;
        int newCapacity = (int) Math.max(needed, Math.min(Math.min(preferred, affordable), maxSlots));
        long addedBytes = (long) BYTES_PER_SLOT * (newCapacity - capacity);
        memory.makeRoom(addedBytes);
        // The heap may run out too, so nothing changes until both arrays exist.
        long[] grown = Arrays.copyOf(entries, newCapacity);
        logIndices = Arrays.copyOf(logIndices, newCapacity);
        Arrays.fill(grown, capacity, newCapacity, FREE);
        entries = grown;
        memory.charge(addedBytes);
    }
}
