package dev.colonnade.ecs.internal.value;

import dev.colonnade.ecs.Json;
import java.lang.reflect.Array;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Turns a value into bytes in native order, such that equal values give equal bytes.
 *
 * <pre>
 * scalar, enum   as in a column, with all NaNs as one
 * string         | count (4) | UTF-16 units |        which keeps any string as it is
 * list, array    | count (4) | elements |
 * map            | count (4) | key, value, ... |     in the order of the keys
 * record         | fields |
 * nullable       | 0 |  or  | 1 | value |
 * JSON           | kind (1) | as above |             null, boolean, long, double, string, list or map, from 0
 * </pre>
 *
 * So every empty value is up to four zero bytes, and needs no memory.
 */
final class Packer {
    static final int COUNT_BYTES = Integer.BYTES;
    private static final int MAX_BYTES = 1 << 30;

    /** Half of what {@link Json} allows, so that the bag around the value is JSON too. */
    private static final int MAX_JSON_DEPTH = 100;

    private ByteBuffer out = ByteBuffer.allocate(32).order(ByteOrder.nativeOrder());

    private Packer() {}

    @SuppressWarnings("ByteBufferBackingArray") // The buffer is allocated here, on the heap.
    static byte @Nullable [] pack(Shape shape, @Nullable Object value) {
        if (shape == Shape.Simple.STRING && "".equals(value)) {
            return null;
        }
        Packer packer = new Packer();
        packer.write(shape, value);
        ByteBuffer out = packer.out;
        if (out.position() <= COUNT_BYTES && out.getInt(0) == 0) {
            return null;
        }
        return out.hasRemaining() ? Arrays.copyOf(out.array(), out.position()) : out.array();
    }

    @SuppressWarnings("EnumOrdinal") // Ordinals live only in memory.
    private void write(Shape shape, @Nullable Object value) {
        if (shape instanceof Shape.OrNull(Shape present)) {
            writeWord(1, value == null ? 0 : 1);
            if (value != null) {
                write(present, value);
            }
            return;
        }
        if (value == null) {
            throw new FieldException("is null. Give it a value, or declare it @Nullable.");
        }
        switch (shape) {
            case Shape.Scalar scalar -> writeScalar(scalar, value);
            case Shape.Choice _ -> writeWord(Short.BYTES, ((Enum<?>) value).ordinal());
            case Shape.ListOf list -> writeList((List<?>) value, element -> write(list.element(), element));
            case Shape.MapOf map -> writeMap((Map<?, ?>) value, member -> write(map.value(), member));
            case Shape.ArrayOf array -> writeArray(array.element(), value);
            case Shape.Struct struct ->
                struct.forEach(value, (field, member) -> at(field.name(), () -> write(field.shape(), member)));
            default -> {
                if (value instanceof Json json) {
                    writeJson(json.value(), 0);
                } else {
                    writeString((String) value);
                }
            }
        }
    }

    private void writeScalar(Shape.Scalar scalar, Object value) {
        long word = Scalars.toWord(scalar, value);
        if (scalar == Shape.Scalar.ENTITY && word < 0) {
            throw new FieldException(
                    "is an entity from Commands.spawn, which a list or map cannot hold until it exists.");
        }
        writeWord(scalar.primitive().sizeBytes(), word);
    }

    private void writeJson(@Nullable Object tree, int depth) {
        if (depth > MAX_JSON_DEPTH) {
            throw new FieldException("is nested more than " + MAX_JSON_DEPTH + " deep.");
        }
        writeWord(
                1,
                switch (tree) {
                    case null -> 0;
                    case Boolean _ -> 1;
                    case Long _ -> 2;
                    case Double _ -> 3;
                    case String _ -> 4;
                    case List<?> _ -> 5;
                    default -> 6;
                });
        switch (tree) {
            case null -> {}
            case Boolean truth -> writeScalar(Shape.Scalar.BOOLEAN, truth);
            case Long whole -> writeScalar(Shape.Scalar.LONG, whole);
            case Double real -> writeScalar(Shape.Scalar.DOUBLE, real);
            case List<?> list -> writeList(list, element -> writeJson(element, depth + 1));
            case Map<?, ?> map -> writeMap(map, member -> writeJson(member, depth + 1));
            default -> writeString((String) tree);
        }
    }

    private void writeString(String text) {
        room(COUNT_BYTES + 2L * text.length()).putInt(text.length());
        for (int i = 0; i < text.length(); i++) {
            out.putChar(text.charAt(i));
        }
    }

    private void writeList(List<?> list, Consumer<@Nullable Object> writeElement) {
        writeWord(COUNT_BYTES, list.size());
        int index = 0;
        try {
            for (Object element : list) {
                writeElement.accept(element);
                index++;
            }
        } catch (FieldException e) {
            throw e.within(index);
        }
    }

    private void writeMap(Map<?, ?> map, Consumer<@Nullable Object> writeMember) {
        SortedMap<String, @Nullable Object> sorted = new TreeMap<>();
        map.forEach((key, member) -> {
            if (key == null) {
                throw new FieldException("has a null key.");
            }
            sorted.put((String) key, member);
        });
        writeWord(COUNT_BYTES, sorted.size());
        sorted.forEach((key, member) -> {
            writeString(key);
            at(key, () -> writeMember.accept(member));
        });
    }

    private void writeArray(Shape.Scalar element, Object array) {
        int count = Array.getLength(array);
        int size = element.primitive().sizeBytes();
        room(COUNT_BYTES + (long) size * count).putInt(count);
        int end = out.position() + size * count;
        switch (array) {
            case byte[] bytes -> out.put(bytes);
            case char[] chars -> out.asCharBuffer().put(chars);
            case short[] shorts -> out.asShortBuffer().put(shorts);
            case int[] ints -> out.asIntBuffer().put(ints);
            case long[] longs -> out.asLongBuffer().put(longs);
            case float[] floats -> IntStream.range(0, count).forEach(i -> out.putInt(Float.floatToIntBits(floats[i])));
            case double[] reals ->
                Arrays.stream(reals).mapToLong(Double::doubleToLongBits).forEach(out::putLong);
            default -> IntStream.range(0, count).forEach(i -> out.put((byte) (((boolean[]) array)[i] ? 1 : 0)));
        }
        out.position(end);
    }

    private void writeWord(int sizeBytes, long word) {
        switch (sizeBytes) {
            case 1 -> room(1).put((byte) word);
            case 2 -> room(2).putShort((short) word);
            case 4 -> room(4).putInt((int) word);
            default -> room(8).putLong(word);
        }
    }

    private ByteBuffer room(long bytes) {
        if (bytes > out.remaining()) {
            long needed = out.position() + bytes;
            if (needed > MAX_BYTES) {
                throw new FieldException("takes more than the limit of " + MAX_BYTES + " bytes. Split it.");
            }
            int capacity = Math.clamp(2L * out.capacity(), (int) needed, MAX_BYTES);
            out = ByteBuffer.allocate(capacity).order(ByteOrder.nativeOrder()).put(out.flip());
        }
        return out;
    }

    private static void at(String step, Runnable write) {
        try {
            write.run();
        } catch (FieldException e) {
            throw e.within(step);
        }
    }
}
