package dev.colonnade.ecs.internal.saved;

import dev.colonnade.ecs.SaveException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Reads little-endian values from bytes that may say anything. No count can make it allocate more than it was given. */
public final class ByteSource {
    private final ByteBuffer in;

    public ByteSource(byte[] bytes) {
        in = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    public int position() {
        return in.position();
    }

    public int remaining() {
        return in.remaining();
    }

    /** A value of one, two, four or eight bytes, with its sign. */
    public long word(int sizeBytes) {
        need(sizeBytes);
        return switch (sizeBytes) {
            case 1 -> in.get();
            case 2 -> in.getShort();
            case 4 -> in.getInt();
            default -> in.getLong();
        };
    }

    public long int64() {
        return word(Long.BYTES);
    }

    public boolean flag() {
        long value = word(1);
        if (value != 0 && value != 1) {
            throw new SaveException("a truth value is " + value);
        }
        return value == 1;
    }

    /** The number of things that follow, each of which takes at least so many bytes. */
    public int count(int bytesEach) {
        long count = word(Integer.BYTES);
        if (count < 0) {
            throw new SaveException("a count is " + count);
        }
        need(count * bytesEach);
        return (int) count;
    }

    public String text() {
        char[] units = new char[count(Character.BYTES)];
        in.asCharBuffer().get(units);
        skip((long) Character.BYTES * units.length);
        return new String(units);
    }

    public byte[] bytes() {
        byte[] bytes = new byte[count(1)];
        in.get(bytes);
        return bytes;
    }

    public int[] ints() {
        int[] values = new int[count(Integer.BYTES)];
        in.asIntBuffer().get(values);
        skip((long) Integer.BYTES * values.length);
        return values;
    }

    public long[] longs() {
        long[] values = new long[count(Long.BYTES)];
        in.asLongBuffer().get(values);
        skip((long) Long.BYTES * values.length);
        return values;
    }

    /** The elements must take a byte or more each. */
    public <T> List<T> list(Supplier<T> element) {
        List<T> list = new ArrayList<>();
        for (int left = count(1); left > 0; left--) {
            list.add(element.get());
        }
        return List.copyOf(list);
    }

    public void skip(long countBytes) {
        need(countBytes);
        in.position(in.position() + (int) countBytes);
    }

    public void checkEnd() {
        if (in.hasRemaining()) {
            throw new SaveException(in.remaining() + " bytes are left over");
        }
    }

    private void need(long countBytes) {
        if (countBytes > in.remaining()) {
            throw new SaveException("%d bytes are called for where %d are left".formatted(countBytes, in.remaining()));
        }
    }
}
