package dev.colonnade.ecs.internal.event;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_LONG_UNALIGNED;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.internal.value.Hasher;
import dev.colonnade.storage.Image;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import org.jspecify.annotations.Nullable;

/** {@linkplain EventFormat Events} end to end, off the heap. An event is named by the index of its header. */
public final class EventQueue {
    static final int MAX_WORDS = 1 << 25;

    private static final int FIRST_WORDS = 512;

    private MemorySegment memory = Arena.ofAuto().allocate(0);
    private int capacity;
    private int size;
    private boolean overflowed;

    public EventQueue() {}

    public boolean isEmpty() {
        return size == 0;
    }

    public void clear() {
        size = 0;
    }

    /** Adds all of another queue's events at the end. */
    public void addAll(EventQueue source) {
        if (source.size > capacity - size) {
            grow((long) size + source.size, "input");
        }
        MemorySegment.copy(source.memory, 0, memory, bytes(size), bytes(source.size));
        size += source.size;
    }

    int size() {
        return size;
    }

    long get(int index) {
        return memory.get(JAVA_LONG_UNALIGNED, bytes(index));
    }

    void set(int index, long word) {
        memory.set(JAVA_LONG_UNALIGNED, bytes(index), word);
    }

    /** Adds an event, of which only the header and target are written. */
    int add(EventType type, int flags, long target, int length) {
        if (length > capacity - size) {
            grow((long) size + length, type.name());
        }
        int at = size;
        size = at + length;
        set(at, EventFormat.header(type.key(), flags, length));
        set(at + 1, target);
        return at;
    }

    /** Adds the first words of another queue's event, with these flags and room for more words. */
    int addCopy(EventType type, EventQueue source, int from, int words, int flags, int moreWords) {
        int at = add(type, flags, source.get(from + 1), words + moreWords);
        for (int word = EventFormat.PAYLOAD; word < words; word++) {
            set(at + word, source.get(from + word));
        }
        return at;
    }

    /** Takes back the last event. */
    void retract(int at) {
        size = at;
    }

    /** Removes the events before an index. After an overflow it removes all, or the flood would only start again. */
    void dropBefore(int index) {
        if (overflowed || index >= size) {
            overflowed = false;
            size = 0;
        } else {
            MemorySegment.copy(memory, bytes(index), memory, 0, bytes(size - index));
            size -= index;
        }
    }

    /** The packed value of an event's boxed leaf. */
    byte @Nullable [] packed(int at, int leaf) {
        long word = get(at + EventFormat.PAYLOAD + leaf);
        if (word == 0) {
            return null;
        }
        byte[] packed = new byte[(int) word];
        MemorySegment.copy(
                memory, JAVA_BYTE, bytes(at + EventFormat.PAYLOAD + (int) (word >>> 32)), packed, 0, packed.length);
        return packed;
    }

    long target(int at) {
        return get(at + 1);
    }

    long sender(int at) {
        long header = get(at);
        return EventFormat.is(header, EventFormat.HAS_SENDER)
                ? get(at + EventFormat.bareLength(header))
                : Entities.NONE;
    }

    void save(Image image) {
        image.writeLong(size);
        image.writeBytes(memory, 0, bytes(size));
    }

    void restore(Image.Reader image) {
        int words = image.readInt();
        size = 0;
        overflowed = false;
        if (words > capacity) {
            grow(words, "restored");
        }
        image.readBytes(memory, 0, bytes(words));
        size = words;
    }

    void hash(Hasher hasher) {
        hasher.add(memory, 0, bytes(size));
    }

    private void grow(long needed, String typeName) {
        if (needed > MAX_WORDS) {
            overflowed = true;
            throw new IllegalStateException(
                    "No more '%s' events fit in the queue's %d MiB.".formatted(typeName, bytes(MAX_WORDS) >> 20)
                            + " Check that their handlers do not emit them without end, and that something steps or drains.");
        }
        capacity = Math.clamp(Math.max(FIRST_WORDS, 2L * capacity), (int) needed, MAX_WORDS);
        MemorySegment larger = Arena.ofAuto().allocate(bytes(capacity), Long.BYTES);
        MemorySegment.copy(memory, 0, larger, 0, bytes(size));
        memory = larger;
    }

    private static long bytes(int words) {
        return (long) words << 3;
    }
}
