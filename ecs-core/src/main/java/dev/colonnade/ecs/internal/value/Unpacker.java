package dev.colonnade.ecs.internal.value;

import dev.colonnade.ecs.Json;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads what {@link Packer} wrote. */
final class Unpacker {
    private static final byte[] EMPTY = new byte[Packer.COUNT_BYTES];

    private final ByteBuffer in;

    private Unpacker(byte[] bytes) {
        in = ByteBuffer.wrap(bytes).order(ByteOrder.nativeOrder());
    }

    static @Nullable Object unpack(Shape shape, byte @Nullable [] packed) {
        if (packed == null && shape == Shape.Simple.STRING) {
            return "";
        }
        return new Unpacker(packed == null ? EMPTY : packed).read(shape);
    }

    private @Nullable Object read(Shape shape) {
        return switch (shape) {
            case Shape.Scalar scalar ->
                Scalars.fromWord(scalar, readWord(scalar.primitive().sizeBytes()));
            case Shape.Choice choice -> choice.constants().get(in.getShort());
            case Shape.OrNull nullable -> in.get() == 0 ? null : read(nullable.present());
            case Shape.ListOf list -> readList(() -> read(list.element()));
            case Shape.MapOf map -> readMap(() -> read(map.value()));
            case Shape.ArrayOf array -> readArray(array.element());
            case Shape.Struct struct -> {
                @Nullable Object[] fields = new Object[struct.fields().size()];
                for (int i = 0; i < fields.length; i++) {
                    fields[i] = read(struct.fields().get(i).shape());
                }
                yield struct.constructor().apply(fields);
            }
            case Shape.Simple simple -> simple == Shape.Simple.JSON ? Json.of(readJson()) : readString();
        };
    }

    private @Nullable Object readJson() {
        return switch (in.get()) {
            case 0 -> null;
            case 1 -> read(Shape.Scalar.BOOLEAN);
            case 2 -> in.getLong();
            case 3 -> in.getDouble();
            case 4 -> readString();
            case 5 -> readList(this::readJson);
            default -> readMap(this::readJson);
        };
    }

    private String readString() {
        return new String((char[]) readArray(Shape.Scalar.CHAR));
    }

    private Object readList(Supplier<@Nullable Object> readElement) {
        int count = in.getInt();
        List<@Nullable Object> list = new ArrayList<>(count);
        while (list.size() < count) {
            list.add(readElement.get());
        }
        return Collections.unmodifiableList(list);
    }

    private Object readMap(Supplier<@Nullable Object> readMember) {
        SortedMap<String, @Nullable Object> map = new TreeMap<>();
        for (int left = in.getInt(); left > 0; left--) {
            map.put(readString(), readMember.get());
        }
        return Collections.unmodifiableSortedMap(map);
    }

    private Object readArray(Shape.Scalar element) {
        int count = in.getInt();
        Object array = Scalars.newArray(element, count);
        int end = in.position() + count * element.primitive().sizeBytes();
        switch (array) {
            case byte[] bytes -> in.get(bytes);
            case char[] chars -> in.asCharBuffer().get(chars);
            case short[] shorts -> in.asShortBuffer().get(shorts);
            case int[] ints -> in.asIntBuffer().get(ints);
            case long[] longs -> in.asLongBuffer().get(longs);
            case float[] floats -> in.asFloatBuffer().get(floats);
            case double[] doubles -> in.asDoubleBuffer().get(doubles);
            default -> IntStream.range(0, count).forEach(i -> ((boolean[]) array)[i] = in.get() != 0);
        }
        in.position(end);
        return array;
    }

    private long readWord(int sizeBytes) {
        return switch (sizeBytes) {
            case 1 -> in.get();
            case 2 -> in.getShort();
            case 4 -> in.getInt();
            default -> in.getLong();
        };
    }
}
