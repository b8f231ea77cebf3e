package dev.colonnade.storage.internal;

import static java.lang.foreign.ValueLayout.JAVA_INT_UNALIGNED;
import static java.lang.foreign.ValueLayout.JAVA_LONG_UNALIGNED;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;

/**
 * A copy of some state, written and read back in one order. Numbers and columns lie off the heap, in memory that is
 * reused when the image is written again and freed when it is collected. Immutable objects are kept by reference.
 * One thread writes it; afterwards any number may read it.
 */
public final class Image {
    private final List<Object> objects = new ArrayList<>();
    private MemorySegment memory = Arena.ofAuto().allocate(0);
    private long sizeBytes;

    public Image() {}

    /** Empties the image, and makes room for about this much. */
    public void restart(long expectedBytes) {
        objects.clear();
        sizeBytes = 0;
        if (expectedBytes > memory.byteSize()) {
            grow(expectedBytes + expectedBytes / 8);
        }
    }

    public long sizeBytes() {
        return sizeBytes;
    }

    public void writeLong(long value) {
        long at = claim(Long.BYTES);
        memory.set(JAVA_LONG_UNALIGNED, at, value);
    }

    public void writeInts(int[] values, int count) {
        long at = claim((long) Integer.BYTES * count);
        MemorySegment.copy(values, 0, memory, JAVA_INT_UNALIGNED, at, count);
    }

    public void writeLongs(long[] values, int count) {
        long at = claim((long) Long.BYTES * count);
        MemorySegment.copy(values, 0, memory, JAVA_LONG_UNALIGNED, at, count);
    }

    public void writeBytes(MemorySegment source, long offset, long count) {
        long at = claim(count);
        MemorySegment.copy(source, offset, memory, at, count);
    }

    /** The next bytes, for the caller to fill before it writes anything else. */
    public MemorySegment writeSlice(long count) {
        long at = claim(count);
        return memory.asSlice(at, count);
    }

    public void writeObject(Object immutable) {
        objects.add(immutable);
    }

    public Reader reader() {
        return new Reader();
    }

    private long claim(long count) {
        long at = sizeBytes;
        long end = at + padded(count);
        if (end > memory.byteSize()) {
            grow(end + end / 2);
        }
        sizeBytes = end;
        return at;
    }

    private void grow(long capacityBytes) {
        MemorySegment larger = Arena.ofAuto().allocate(capacityBytes, Layout.ALIGNMENT_BYTES);
        MemorySegment.copy(memory, 0, larger, 0, sizeBytes);
        memory = larger;
    }

    /** Copies are fastest between addresses that are multiples of eight. */
    private static long padded(long count) {
        return (count + 7) & -8;
    }

    /** Reads an image from its start, with the calls that match those that wrote it. */
    public final class Reader {
        private long position;
        private int nextObject;

        private Reader() {}

        /** A reader at the same place, to look ahead with. */
        public Reader fork() {
            Reader fork = new Reader();
            fork.position = position;
            fork.nextObject = nextObject;
            return fork;
        }

        public long readLong() {
            return memory.get(JAVA_LONG_UNALIGNED, skip(Long.BYTES));
        }

        public int readInt() {
            return Math.toIntExact(readLong());
        }

        public void readInts(int[] target, int count) {
            MemorySegment.copy(memory, JAVA_INT_UNALIGNED, skip((long) Integer.BYTES * count), target, 0, count);
        }

        public void readLongs(long[] target, int count) {
            MemorySegment.copy(memory, JAVA_LONG_UNALIGNED, skip((long) Long.BYTES * count), target, 0, count);
        }

        public void readBytes(MemorySegment target, long offset, long count) {
            MemorySegment.copy(memory, skip(count), target, offset, count);
        }

        /** The next bytes, read-only and not copied. */
        public MemorySegment readSlice(long count) {
            return memory.asSlice(skip(count), count).asReadOnly();
        }

        public <T> T readObject(Class<T> type) {
            return type.cast(objects.get(nextObject++));
        }

        /** Passes over the next bytes, and returns where they start. */
        public long skip(long count) {
            long at = position;
            position += padded(count);
            return at;
        }
    }
}
