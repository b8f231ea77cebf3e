package dev.colonnade.ecs.internal.event;

import dev.colonnade.ecs.internal.type.Handles;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Where a generated emitter writes: it claims room for a payload, puts its words there, and commits. */
public abstract class EventSink {
    /** What {@link #claim} returns when the event cannot be queued. */
    public static final int FULL = -1;

    protected EventSink() {}

    /** Returns the index of the payload's first word. Nothing may throw between this and {@link #commit}. */
    public abstract int claim(boolean targeted, long target, int payloadWords);

    public abstract void put(int index, long word);

    public abstract void commit(int payload);

    /** Returns a handle that an event may carry. */
    public long reference(long entity) {
        return Handles.storable(entity);
    }

    /** The words that a boxed leaf's value takes after the leaves. */
    public static int wordsOf(@Nullable Object packed) {
        return packed == null ? 0 : Math.ceilDiv(((byte[]) packed).length, Long.BYTES);
    }

    /** Writes a boxed leaf, with its value at {@code end} words into the payload. Returns the new end. */
    public final int putPacked(int payload, int leaf, int end, @Nullable Object packed) {
        if (!(packed instanceof byte[] bytes)) {
            put(payload + leaf, 0);
            return end;
        }
        put(payload + leaf, (long) end << 32 | bytes.length);
        int words = wordsOf(bytes);
        ByteBuffer padded =
                ByteBuffer.wrap(Arrays.copyOf(bytes, words * Long.BYTES)).order(ByteOrder.nativeOrder());
        for (int word = 0; word < words; word++) {
            put(payload + end + word, padded.getLong());
        }
        return end + words;
    }
}
