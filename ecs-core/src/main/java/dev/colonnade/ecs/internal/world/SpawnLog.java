package dev.colonnade.ecs.internal.world;

import dev.colonnade.storage.internal.Image;
import dev.colonnade.storage.internal.Memory;
import java.util.Arrays;

/**
 * The entities in the order of their serial numbers. This one list gives the spawn order, an entity's serial, and the
 * entity of a serial, by binary search.
 *
 * <p>An entry is two ints: a slot, or {@link #NO_SLOT} once it is erased, and the low half of a serial.
 * The serials' high halves only rise along the log, so it is enough to remember where each one starts. A despawn erases
 * its entry, and the log closes the gaps when it is full and a third of it is erased.
 */
final class SpawnLog {
    static final int NO_SLOT = -1;

    private static final int PAGE_BITS = 12;
    private static final int PAGE_ENTRIES = 1 << PAGE_BITS;
    private static final long PAGE_BYTES = 2L * Integer.BYTES * PAGE_ENTRIES;

    private final Memory memory;
    private final SlotTable slots;

    private int[][] pages = {};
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

    /** The least that {@link #reserve} would charge to the budget. */
    long bytesToReserve(int count) {
        return PAGE_BYTES * pagesLacking((long) liveCount() + count);
    }

    void append(int slot) {
        setEntry(size++, slot, (int) nextSerial);
        skipSerial();
    }

    void skipSerial() {
        skipTo(nextSerial + 1);
    }

    /** Makes a serial, which must not be lower, the next. */
    void skipTo(long serial) {
        nextSerial = serial;
        int known = highHalfStarts.length;
        if (serial >>> 32 > known) {
            highHalfStarts = Arrays.copyOf(highHalfStarts, (int) (serial >>> 32));
            Arrays.fill(highHalfStarts, known, highHalfStarts.length, size);
        }
    }

    void erase(int index) {
        page(index)[offset(index)] = NO_SLOT;
        erased++;
    }

    long serialAt(int index) {
        int high = highHalfStarts.length;
        while (high > 0 && index < highHalfStarts[high - 1]) {
            high--;
        }
        return (long) high << 32 | Integer.toUnsignedLong(lowHalfAt(index));
    }

    /** The slot of the live entity with this serial, or {@link #NO_SLOT}. */
    int slotOf(long serial) {
        int low = 0;
        int high = size - 1;
        while (low <= high) {
            int middle = (low + high) >>> 1;
            long found = serialAt(middle);
            if (found == serial) {
                return slotAt(middle);
            } else if (found < serial) {
                low = middle + 1;
            } else {
                high = middle - 1;
            }
        }
        return NO_SLOT;
    }

    /** Takes the memory for restoring a log of this size. */
    void reserveTotal(int entries) {
        addPages(pagesLacking(entries));
    }

    void save(Image image) {
        image.writeLong(size);
        image.writeLong(erased);
        image.writeLong(nextSerial);
        image.writeInts(highHalfStarts, highHalfStarts.length);
        for (int first = 0; first < size; first += PAGE_ENTRIES) {
            image.writeInts(page(first), 2 * Math.min(PAGE_ENTRIES, size - first));
        }
    }

    void restore(Image.Reader image) {
        size = image.readInt();
        erased = image.readInt();
        nextSerial = image.readLong();
        if (highHalfStarts.length != nextSerial >>> 32) {
            highHalfStarts = new int[(int) (nextSerial >>> 32)];
        }
        image.readInts(highHalfStarts, highHalfStarts.length);
        for (int first = 0; first < size; first += PAGE_ENTRIES) {
            image.readInts(page(first), 2 * Math.min(PAGE_ENTRIES, size - first));
        }
    }

    private int capacity() {
        return pageCount << PAGE_BITS;
    }

    private int[] page(int index) {
        return pages[index >>> PAGE_BITS];
    }

    private static int offset(int index) {
        return 2 * (index & (PAGE_ENTRIES - 1));
    }

    int slotAt(int index) {
        return page(index)[offset(index)];
    }

    private int lowHalfAt(int index) {
        return page(index)[offset(index) + 1];
    }

    private void setEntry(int index, int slot, int lowHalf) {
        page(index)[offset(index)] = slot;
        page(index)[offset(index) + 1] = lowHalf;
    }

    private int pagesLacking(long entries) {
        return (int) Math.max(0, Math.ceilDiv(entries - capacity(), PAGE_ENTRIES));
    }

    private void makeRoom(int count) {
        boolean pagesAreScarce = memory.availableBytes() < PAGE_BYTES * pagesLacking((long) size + count);
        if (erased > 0 && (erased >= size / 3 || pagesAreScarce)) {
            closeGaps();
        }
        addPages(pagesLacking((long) size + count));
    }

    private void addPages(int lacking) {
        if (lacking == 0) {
            return;
        }
        memory.makeRoom(lacking * PAGE_BYTES);
        int[][] added = new int[lacking][2 * PAGE_ENTRIES];
        if (pageCount + lacking > pages.length) {
            pages = Arrays.copyOf(pages, 2 * pageCount + lacking);
        }
        System.arraycopy(added, 0, pages, pageCount, lacking);
        pageCount += lacking;
        memory.charge(lacking * PAGE_BYTES);
    }

    private void closeGaps() {
        int kept = 0;
        int from = 0;
        for (int high = 0; high < highHalfStarts.length; high++) {
            kept = pack(from, highHalfStarts[high], kept);
            from = highHalfStarts[high];
            highHalfStarts[high] = kept;
        }
        size = pack(from, size, kept);
        erased = 0;
        for (int index = 0; index < size; index++) {
            slots.setLogIndex(slotAt(index), index);
        }
    }

    /** Moves the live entries of a range down to an index, and returns their end. It has no branch, as the gaps lie at random. */
    private int pack(int from, int to, int target) {
        int end = target;
        for (int index = from; index < to; index++) {
            int slot = slotAt(index);
            setEntry(end, slot, lowHalfAt(index));
            end += ~slot >>> (Integer.SIZE - 1);
        }
        return end;
    }
}
