package dev.colonnade.ecs.internal.saved;

import dev.colonnade.ecs.SaveException;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Collection;
import java.util.function.Consumer;

/** Writes what a {@link ByteSource} reads. */
public final class ByteSink {
    public static final int MAX_BYTES = Integer.MAX_VALUE - 8;

    private ByteBuffer out;

    public ByteSink(long expectedBytes) {
        out = allocate(expectedBytes);
    }

    public void word(int sizeBytes, long word) {
        switch (sizeBytes) {
            case 1 -> room(1).put((byte) word);
            case 2 -> room(2).putShort((short) word);
            case 4 -> room(4).putInt((int) word);
            default -> room(8).putLong(word);
        }
    }

    public void int64(long value) {
        word(Long.BYTES, value);
    }

    public void flag(boolean value) {
        word(1, value ? 1 : 0);
    }

    public void count(int count) {
        word(Integer.BYTES, count);
    }

    public void text(String text) {
        count(text.length());
        claim((long) Character.BYTES * text.length()).asCharBuffer().put(text);
    }

    public void bytes(byte[] bytes) {
        count(bytes.length);
        raw(bytes);
    }

    public void ints(int[] values) {
        count(values.length);
        claim((long) Integer.BYTES * values.length).asIntBuffer().put(values);
    }

    public void longs(long[] values) {
        count(values.length);
        claim((long) Long.BYTES * values.length).asLongBuffer().put(values);
    }

    public <T> void list(Collection<T> elements, Consumer<T> writer) {
        count(elements.size());
        elements.forEach(writer);
    }

    /** Writes bytes without their count. */
    public void raw(byte[] bytes) {
        room(bytes.length).put(bytes);
    }

    public void raw(MemorySegment memory, long offset, long countBytes) {
        MemorySegment.copy(memory, offset, MemorySegment.ofBuffer(claim(countBytes)), 0, countBytes);
    }

    /** Ends the writing. */
    @SuppressWarnings("ByteBufferBackingArray") // The buffer is allocated here, on the heap.
    public byte[] toBytes() {
        return out.hasRemaining() ? Arrays.copyOf(out.array(), out.position()) : out.array();
    }

    private ByteBuffer claim(long countBytes) {
        ByteBuffer claimed = room(countBytes).slice(out.position(), (int) countBytes);
        out.position(out.position() + (int) countBytes);
        return claimed.order(ByteOrder.LITTLE_ENDIAN);
    }

    private ByteBuffer room(long countBytes) {
        if (countBytes > out.remaining()) {
            out = allocate(Math.max(out.position() + countBytes, Math.min(2L * out.capacity(), MAX_BYTES)))
                    .put(out.flip());
        }
        return out;
    }

    private static ByteBuffer allocate(long countBytes) {
        if (countBytes > MAX_BYTES) {
            throw new SaveException("one simulation's state takes more than the 2 GiB that a save has room for");
        }
        return ByteBuffer.allocate((int) countBytes).order(ByteOrder.LITTLE_ENDIAN);
    }
}
