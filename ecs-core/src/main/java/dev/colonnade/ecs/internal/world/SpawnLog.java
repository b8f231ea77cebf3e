package dev.colonnade.ecs.internal.world;

import static java.lang.foreign.ValueLayout.JAVA_LONG_UNALIGNED;

import dev.colonnade.storage.Memory;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;

/**
 * The entities in the order of their serial numbers. This one list gives the spawn order, an entity's serial, and the
 * entity of a serial, by binary search.
 *
 * <pre>
 * bit  63 ............... 32 | 31 ............ 0
 *      low half of the serial | slot, or ERASED
 * </pre>
 *
 * The serials' high halves only rise along the log, so it is enough to remember where each one starts. A despawn erases
 * its entry, and the log closes the gaps when it is full and a third of it is erased.
 */
final class SpawnLog {
    static final int NO_SLOT = -1;

    private static final int PAGE_BITS = 12;
    private static final int PAGE_ENTRIES = 1 << PAGE_BITS;
    private static final long SERIAL_MASK = 0xFFFFFFFF_00000000L;
    private static final long ERASED = 0xFFFFFFFFL;

    private final Memory memory;
    private final SlotTable slots;

    private MemorySegment[] pages = new MemorySegment[0];
    private int pageCount;
    private int size;
    private int erased;
    private long nextSerial;

    /** Element n is the first index whose serial has a high half above n. */
    private int[] highHalfStarts;

    SpawnLog(Memory memory, SlotTable slots, long firstSerial) {
        this.memory = memory;
        this.slots = slots;
        nextSerial = firstSerial;
        highHalfStarts = new int[(int) (firstSerial >>> 32)];
    }

    int liveCount() {
        return size - erased;
    }

    long nextSerial() {
        return nextSerial;
    }

    /** The index that the next entry will have. */
    int size() {
        return size;
    }

    /** Makes sure that {@link #append} can be called this many times. It may renumber the entries. */
    void reserve(int count) {
        if (count > capacity() - size) {
            makeRoom(count);
        }
    }

    void append(int slot) {
        setEntry(size++, nextSerial++ << 32 | slot);
        if ((int) nextSerial == 0) {
            highHalfStarts = Arrays.copyOf(highHalfStarts, highHalfStarts.length + 1);
            highHalfStarts[highHalfStarts.length - 1] = size;
        }
    }

    void erase(int index) {
        setEntry(index, (entry(index) & SERIAL_MASK) | ERASED);
        erased++;
    }

    long serialAt(int index) {
        int high = highHalfStarts.length;
        while (high > 0 && index < highHalfStarts[high - 1]) {
            high--;
        }
        return (long) high << 32 | entry(index) >>> 32;
    }

    /** The slot of the live entity with this serial, or {@link #NO_SLOT}. */
    int slotOf(long serial) {
        int low = 0;
        int high = size - 1;
        while (low <= high) {
            int middle = (low + high) >>> 1;
            long found = serialAt(middle);
            if (found == serial) {
                return (int) entry(middle);
            } else if (found < serial) {
                low = middle + 1;
            } else {
                high = middle - 1;
            }
        }
        return NO_SLOT;
    }

    private int capacity() {
        return pageCount << PAGE_BITS;
    }

    private long entry(int index) {
        return pages[index >>> PAGE_BITS].get(JAVA_LONG_UNALIGNED, 8L * (index & (PAGE_ENTRIES - 1)));
    }

    private void setEntry(int index, long entry) {
        pages[index >>> PAGE_BITS].set(JAVA_LONG_UNALIGNED, 8L * (index & (PAGE_ENTRIES - 1)), entry);
    }

    private void makeRoom(int count) {
        boolean pagesAreScarce = memory.availableBytes() < 8L * (PAGE_ENTRIES + (long) count);
        if (erased > 0 && (erased >= size / 3 || pagesAreScarce)) {
            closeGaps();
        }
        int lacking = Math.toIntExact(Math.ceilDiv((long) size + count - capacity(), PAGE_ENTRIES));
        if (lacking <= 0) {
            return;
        }
        long pageBytes = 8L * PAGE_ENTRIES;
        MemorySegment added = memory.allocatePermanent(lacking * pageBytes);
        if (pageCount + lacking > pages.length) {
            pages = Arrays.copyOf(pages, 2 * pageCount + lacking);
        }
        for (int i = 0; i < lacking; i++) {
            pages[pageCount++] = added.asSlice(i * pageBytes, pageBytes);
        }
    }

    private void closeGaps() {
        int kept = 0;
        int high = 0;
        for (int index = 0; index < size; index++) {
            while (high < highHalfStarts.length && highHalfStarts[high] == index) {
                highHalfStarts[high++] = kept;
            }
            long entry = entry(index);
            int slot = (int) entry;
            if (slot != NO_SLOT) {
                setEntry(kept, entry);
                slots.setLogIndex(slot, kept++);
            }
        }
        Arrays.fill(highHalfStarts, high, highHalfStarts.length, kept);
        size = kept;
        erased = 0;
    }
}
