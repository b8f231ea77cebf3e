package dev.colonnade.ecs.internal.event;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.internal.value.Hasher;
import dev.colonnade.storage.internal.Image;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * {@linkplain EventFormat Events} end to end. An event is named by the index of its header. The words are one array, not a
 * segment, because they are touched one at a time, where a segment's checks cost several times the access.
 */
public final class EventQueue {
    static final int MAX_WORDS = 1 << 25;

    private static final int FIRST_WORDS = 512;

    private long[] words = {};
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
        if (source.size > words.length - size) {
            grow((long) size + source.size, "input");
        }
        System.arraycopy(source.words, 0, words, size, source.size);
        size += source.size;
    }

    int size() {
        return size;
    }

    long[] toArray() {
        return Arrays.copyOf(words, size);
    }

    long get(int index) {
        return words[index];
    }

    void set(int index, long word) {
        words[index] = word;
    }

    /** Adds an event, of which only the header and target are written. */
    int add(EventType type, int flags, long target, int length) {
        int at = size;
        if (length > words.length - at) {
            grow((long) at + length, type.name());
        }
        size = at + length;
        words[at] = EventFormat.header(type.key(), flags, length);
        words[at + 1] = target;
        return at;
    }

    /** Adds the first words of another queue's event, with these flags and room for more words. */
    int addCopy(EventType type, EventQueue source, int from, int count, int flags, int moreWords) {
        int at = add(type, flags, source.words[from + 1], count + moreWords);
        for (int word = EventFormat.PAYLOAD; word < count; word++) {
            words[at + word] = source.words[from + word];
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
            System.arraycopy(words, index, words, 0, size - index);
            size -= index;
        }
    }

    /** The packed value of an event's boxed leaf. */
    byte @Nullable [] packed(int at, int leaf) {
        long word = words[at + EventFormat.PAYLOAD + leaf];
        if (word == 0) {
            return null;
        }
        long start = at + EventFormat.PAYLOAD + (word >>> 32);
        return MemorySegment.ofArray(words)
                .asSlice(Long.BYTES * start, word & 0xFFFFFFFFL)
                .toArray(JAVA_BYTE);
    }

    long target(int at) {
        return words[at + 1];
    }

    long sender(int at) {
        long header = words[at];
        return EventFormat.is(header, EventFormat.HAS_SENDER)
                ? words[at + EventFormat.bareLength(header)]
                : Entities.NONE;
    }

    void save(Image image) {
        image.writeLong(size);
        image.writeLongs(words, size);
    }

    void restore(Image.Reader image) {
        int count = image.readInt();
        overflowed = false;
        if (count > words.length) {
            grow(count, "restored");
        }
        image.readLongs(words, count);
        size = count;
    }

    void hash(Hasher hasher) {
        hasher.add(size);
        for (int at = 0; at < size; at += EventFormat.length(words[at])) {
            hasher.add(EventFormat.heard(words[at]));
            for (int word = 1; word < EventFormat.length(words[at]); word++) {
                hasher.add(words[at + word]);
            }
        }
    }

    private void grow(long needed, String typeName) {
        if (needed > MAX_WORDS) {
            overflowed = true;
            throw new IllegalStateException(
                    "No more '%s' events fit in the queue's %d MiB.".formatted(typeName, (MAX_WORDS * Long.BYTES) >> 20)
                            + " Check that their handlers do not emit them without end, and that something steps or drains.");
        }
        words = Arrays.copyOf(words, Math.clamp(Math.max(FIRST_WORDS, 2L * words.length), (int) needed, MAX_WORDS));
    }
}
