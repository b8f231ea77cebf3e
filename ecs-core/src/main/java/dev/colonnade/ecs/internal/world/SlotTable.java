package dev.colonnade.ecs.internal.world;

import static java.lang.foreign.ValueLayout.JAVA_INT_UNALIGNED;
import static java.lang.foreign.ValueLayout.JAVA_LONG_UNALIGNED;

import dev.colonnade.storage.Memory;
import java.lang.foreign.MemorySegment;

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
 */
final class SlotTable {
    static final int MAX_SLOTS = 1 << 30;
    static final int DEAD = -1;

    private static final int END_OF_FREE_LIST = Integer.MAX_VALUE;
    private static final long GENERATION_MASK = 0xFFFFFFFF_00000000L;
    private static final long FREE = 1L << 31;
    private static final int FIRST_CAPACITY = 4096;
    private static final int SMALL_CAPACITY = 65_536;

    private final Memory memory;
    private final int maxSlots;
    private final int maxGeneration;

    private MemorySegment segment;
    private int capacity;
    private int used;
    private int firstFree = END_OF_FREE_LIST;
    private int freeCount;

    SlotTable(Memory memory, int maxSlots, int maxGeneration) {
        this.memory = memory;
        this.maxSlots = maxSlots;
        this.maxGeneration = maxGeneration;
        segment = MemorySegment.NULL;
    }

    /** The entity's location, or {@link #DEAD}. */
    int locate(long handle) {
        int slot = Handles.slot(handle);
        if (slot < 0 || slot >= used) {
            return DEAD;
        }
        // What is left is a bare location only if the generations are equal and the slot is in use.
        long difference = entry(slot) ^ (handle & GENERATION_MASK);
        return difference >>> 31 == 0 ? (int) difference : DEAD;
    }

    long handleOf(int slot) {
        return (entry(slot) & GENERATION_MASK) | slot;
    }

    /** Makes sure that {@link #occupy} can be called this many times. */
    void reserve(int count) {
        long needed = (long) used + count - freeCount;
        if (needed > capacity) {
            grow(needed);
        }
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
            long entry = entry(slot);
            generation = Handles.generation(entry) + 1;
            firstFree = (int) entry & Integer.MAX_VALUE;
            freeCount--;
        }
        setEntry(slot, Handles.of(location, generation));
        setLogIndex(slot, logIndex);
        return Handles.of(slot, generation);
    }

    void relocate(int slot, int location) {
        setEntry(slot, (entry(slot) & GENERATION_MASK) | location);
    }

    void release(long handle) {
        int slot = Handles.slot(handle);
        setEntry(slot, (handle & GENERATION_MASK) | FREE | firstFree);
        if (Handles.generation(handle) < maxGeneration) {
            firstFree = slot;
            freeCount++;
        }
    }

    int logIndex(int slot) {
        return segment.get(JAVA_INT_UNALIGNED, logIndexOffset(slot));
    }

    void setLogIndex(int slot, int index) {
        segment.set(JAVA_INT_UNALIGNED, logIndexOffset(slot), index);
    }

    /** Makes every handle dead, so that lookups reach their slow path and can say that the simulation is closed. */
    void forgetAll() {
        used = 0;
    }

    private long entry(int slot) {
        return segment.get(JAVA_LONG_UNALIGNED, 8L * slot);
    }

    private void setEntry(int slot, long entry) {
        segment.set(JAVA_LONG_UNALIGNED, 8L * slot, entry);
    }

    private long logIndexOffset(int slot) {
        return 8L * capacity + 4L * slot;
    }

    private void grow(long needed) {
        if (needed > maxSlots) {
            throw new IllegalStateException("The simulation has run out of entity slots: it needs " + needed
                    + " and has " + maxSlots + ". Despawn entities, or split the world over several simulations.");
        }
        // Freeing a segment pauses every thread, so small tables grow in few steps; large ones waste little.
        long preferred = capacity < SMALL_CAPACITY ? Math.max(FIRST_CAPACITY, 4L * capacity) : capacity * 3L / 2;
        // Slots are never given back, so spare ones leave most of the budget to the rows that they would name.
        long fitting = memory.availableBytes() / 12;
        long affordable = Math.min(fitting, needed + fitting / 4);
        int newCapacity = (int) Math.max(needed, Math.min(Math.min(preferred, affordable), maxSlots));
        MemorySegment grown = memory.allocate(12L * newCapacity);
        if (capacity > 0) {
            MemorySegment.copy(segment, 0, grown, 0, 8L * used);
            MemorySegment.copy(segment, 8L * capacity, grown, 8L * newCapacity, 4L * used);
            memory.free(segment);
        }
        segment = grown;
        capacity = newCapacity;
    }
}
