package dev.colonnade.ecs.internal.value;

import dev.colonnade.storage.internal.Primitive;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One column of a flattened record. It is <em>plain</em> if its value fits in a word. Otherwise it is <em>boxed</em>: the
 * column holds a handle into {@link Values}, and on its way there the value is <em>packed</em>, which is null when it is
 * empty, a {@link Held} when it is transient, and else an array of bytes that nobody changes.
 *
 * @param path the names from the top of the bag down, joined by dots
 */
public record Leaf(String path, Shape shape) {
    /** A transient object, which may be an array of bytes itself. */
    record Held(Object object) {}

    /** The columns of a value, in declaration order. */
    public static List<Leaf> flatten(String path, Shape shape) {
        if (!(shape instanceof Shape.Struct struct)) {
            return List.of(new Leaf(path, shape));
        }
        return struct.fields().stream()
                .flatMap(field -> flatten(path + "." + field.name(), field.shape()).stream())
                .toList();
    }

    /** The indices of the leaves that pass a test. */
    public static int[] indices(List<Leaf> leaves, Predicate<Leaf> test) {
        return IntStream.range(0, leaves.size())
                .filter(index -> test.test(leaves.get(index)))
                .toArray();
    }

    public boolean isReference() {
        return shape == Shape.Scalar.ENTITY;
    }

    public boolean isBoxed() {
        return !(shape instanceof Shape.Scalar || shape instanceof Shape.Choice);
    }

    public boolean isTransient() {
        return shape == Shape.Simple.TRANSIENT;
    }

    public Primitive primitive() {
        return switch (shape) {
            case Shape.Scalar scalar -> scalar.primitive();
            case Shape.Choice _ -> Primitive.SHORT;
            default -> Primitive.LONG;
        };
    }

    /** Throws {@link IllegalArgumentException}, naming the field, if the value cannot be stored. */
    public @Nullable Object pack(@Nullable Object value) {
        if (isTransient()) {
            return value == null ? null : new Held(value);
        }
        try {
            return Packer.pack(shape, value);
        } catch (FieldException e) {
            throw e.within(path);
        }
    }

    /** Collections come back unmodifiable, and maps in the order of their keys. */
    public @Nullable Object unpack(@Nullable Object packed) {
        if (isTransient()) {
            return packed == null ? null : ((Held) packed).object();
        }
        return Unpacker.unpack(shape, (byte[]) packed);
    }
}
