package dev.colonnade.storage.internal;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_LONG_UNALIGNED;

import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Values of any length, off the heap, each named by a positive {@code long} handle that fits in a column.
 *
 * <pre>
 * handle   bit 63 | 62 ...... 32 | 31 ............ 0
 *               0 |   page + 1   | offset in the page
 *
 * cell     | length in bytes (8) | the value | unused, up to the size class |     in use
 *          | next free handle (8) |                                               free
 * </pre>
 *
 * Cells come in two sizes for each power of two, and a freed one serves the next value of its size. A value over 16 KiB
 * has a page to itself, which is freed with it. Other pages are freed by a trim, once they hold no value. Handles depend
 * on the order of calls, so they are no part of the state.
 *
 * <p>Any thread may add and free values, while others read or write different ones.
 */
public final class ValueHeap {
    private static final int HEADER_BYTES = Long.BYTES;
    private static final int MIN_CELL_BYTES = 16;
    private static final int MAX_CELL_BYTES = 16 << 10;
    private static final long MIN_PAGE_BYTES = 32 << 10;
    private static final long MAX_PAGE_BYTES = 4 << 20;
    private static final int NO_PAGE = -1;

    private final Memory memory;
    private final long[] firstFree = new long[sizeClassOf(MAX_CELL_BYTES) + 1];
    private volatile @Nullable MemorySegment[] pages = new MemorySegment[0];
    private int pageCount;

    /** By page: how many values it holds. */
    private int[] valueCounts = {};

    /** No page below this is missing. */
    private int firstGap;

    /** The page that new cells are cut from, and how much of it is cut. */
    private int openPage = NO_PAGE;

    private long openBytes;
    private long heldBytes;

    /** While it is set, the free lists point at cells that are not there yet. */
    private boolean restoring;

    ValueHeap(Memory memory) {
        this.memory = memory;
    }

    /**
     * Stores a copy of the bytes.
     *
     * @throws MemoryBudgetException if they do not fit
     */
    public long add(byte[] value) {
        long handle = allocate(HEADER_BYTES + (long) value.length);
        MemorySegment page = page(handle);
        page.set(JAVA_LONG_UNALIGNED, cell(handle), value.length);
        MemorySegment.copy(value, 0, page, JAVA_BYTE, start(handle), value.length);
        return handle;
    }

    /** A copy of a value. */
    public byte[] get(long handle) {
        byte[] value = new byte[length(handle)];
        MemorySegment.copy(page(handle), JAVA_BYTE, start(handle), value, 0, value.length);
        return value;
    }

    public int length(long handle) {
        return (int) page(handle).get(JAVA_LONG_UNALIGNED, cell(handle));
    }

    /** The memory in which a value lies from {@link #start} on, to read or write it in place. */
    public MemorySegment page(long handle) {
        return Objects.requireNonNull(pages[pageIndex(handle)]);
    }

    public static long start(long handle) {
        return cell(handle) + HEADER_BYTES;
    }

    public synchronized void free(long handle) {
        valueCounts[pageIndex(handle)]--;
        long bytes = HEADER_BYTES + (long) length(handle);
        if (bytes > MAX_CELL_BYTES) {
            freePage(pageIndex(handle));
            return;
        }
        pushFree(sizeClassOf((int) bytes), handle);
    }

    /** Frees the pages that hold no value. */
    synchronized void trim() {
        if (restoring || IntStream.range(0, pageCount).noneMatch(this::isUnused)) {
            return;
        }
        for (int sizeClass = 0; sizeClass < firstFree.length; sizeClass++) {
            long handle = firstFree[sizeClass];
            firstFree[sizeClass] = 0;
            while (handle != 0) {
                long next = page(handle).get(JAVA_LONG_UNALIGNED, cell(handle));
                if (!isUnused(pageIndex(handle))) {
                    pushFree(sizeClass, handle);
                }
                handle = next;
            }
        }
        if (openPage != NO_PAGE && isUnused(openPage)) {
            openPage = NO_PAGE;
        }
        IntStream.range(0, pageCount).filter(this::isUnused).forEach(this::freePage);
    }

    long heldBytes() {
        return heldBytes;
    }

    void save(Image image) {
        image.writeLong(pageCount);
        image.writeLong(openPage);
        image.writeLong(openBytes);
        image.writeLongs(firstFree, firstFree.length);
        for (int index = 0; index < pageCount; index++) {
            image.writeLong(sizeOf(index));
        }
        for (int index = 0; index < pageCount; index++) {
            MemorySegment page = pages[index];
            if (page != null) {
                image.writeLong(valueCounts[index]);
                image.writeBytes(page, 0, index == openPage ? openBytes : page.byteSize());
            }
        }
    }

    /** Keeps the pages that are the right size, and frees the others before it allocates any. */
    void restore(Image.Reader image) {
        restoring = true;
        int count = image.readInt();
        openPage = image.readInt();
        openBytes = image.readLong();
        image.readLongs(firstFree, firstFree.length);
        Image.Reader sizes = image.fork();
        for (int index = 0; index < Math.max(count, pageCount); index++) {
            long wanted = index < count ? image.readLong() : 0;
            if (sizeOf(index) != 0 && sizeOf(index) != wanted) {
                freePage(index);
            }
        }
        pageCount = count;
        firstGap = 0;
        for (int index = 0; index < count; index++) {
            long bytes = sizes.readLong();
            if (bytes > 0) {
                if (sizeOf(index) == 0) {
                    setPage(index, memory.allocate(bytes));
                }
                valueCounts[index] = image.readInt();
                image.readBytes(Objects.requireNonNull(pages[index]), 0, index == openPage ? openBytes : bytes);
            }
        }
        restoring = false;
    }

    private synchronized long allocate(long bytes) {
        long handle = findCell(bytes);
        valueCounts[pageIndex(handle)]++;
        return handle;
    }

    private void pushFree(int sizeClass, long handle) {
        page(handle).set(JAVA_LONG_UNALIGNED, cell(handle), firstFree[sizeClass]);
        firstFree[sizeClass] = handle;
    }

    private boolean isUnused(int page) {
        return sizeOf(page) != 0 && valueCounts[page] == 0;
    }

    private long findCell(long bytes) {
        if (bytes > MAX_CELL_BYTES) {
            return handle(addPage(bytes), 0);
        }
        int sizeClass = sizeClassOf((int) bytes);
        long handle = firstFree[sizeClass];
        if (handle != 0) {
            firstFree[sizeClass] = page(handle).get(JAVA_LONG_UNALIGNED, cell(handle));
            return handle;
        }
        int cellBytes = cellBytesOf(sizeClass);
        if (openPage == NO_PAGE || openBytes + cellBytes > sizeOf(openPage)) {
            long wanted = Math.min(heldBytes / 4, memory.availableBytes() / 4) & -MIN_PAGE_BYTES;
            openPage = addPage(Math.clamp(wanted, MIN_PAGE_BYTES, MAX_PAGE_BYTES));
            openBytes = 0;
        }
        handle = handle(openPage, openBytes);
        openBytes += cellBytes;
        return handle;
    }

    private int addPage(long bytes) {
        // This may trim, which makes gaps, so it comes before the search for one.
        MemorySegment page = memory.allocate(bytes);
        while (sizeOf(firstGap) != 0) {
            firstGap++;
        }
        setPage(firstGap, page);
        pageCount = Math.max(pageCount, firstGap + 1);
        return firstGap;
    }

    private void setPage(int index, MemorySegment page) {
        heldBytes += page.byteSize();
        @Nullable MemorySegment[] all = index < pages.length ? pages : Arrays.copyOf(pages, 2 * index + 8);
        all[index] = page;
        pages = all;
        if (valueCounts.length < all.length) {
            valueCounts = Arrays.copyOf(valueCounts, all.length);
        }
        valueCounts[index] = 0;
    }

    private void freePage(int index) {
        @Nullable MemorySegment[] all = pages;
        MemorySegment page = Objects.requireNonNull(all[index]);
        all[index] = null;
        firstGap = Math.min(firstGap, index);
        heldBytes -= page.byteSize();
        memory.free(page);
    }

    private long sizeOf(int index) {
        MemorySegment page = index < pages.length ? pages[index] : null;
        return page == null ? 0 : page.byteSize();
    }

    /** The classes are 16, 24, 32, 48, 64, 96 and so on. */
    private static int sizeClassOf(int bytes) {
        int last = Math.max(bytes, MIN_CELL_BYTES) - 1;
        int power = 31 - Integer.numberOfLeadingZeros(last);
        return 2 * (power - 4) + 1 + (last >>> (power - 1) & 1);
    }

    private static int cellBytesOf(int sizeClass) {
        return (sizeClass % 2 == 0 ? 16 : 24) << (sizeClass / 2);
    }

    private static long handle(int page, long offset) {
        return (page + 1L) << 32 | offset;
    }

    private static int pageIndex(long handle) {
        return (int) (handle >>> 32) - 1;
    }

    private static long cell(long handle) {
        return (int) handle;
    }
}
