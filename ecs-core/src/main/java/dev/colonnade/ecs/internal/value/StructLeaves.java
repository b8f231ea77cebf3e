package dev.colonnade.ecs.internal.value;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Converts between a record and its leaves by its shape alone, where no generated code does. */
public final class StructLeaves {
    private final List<Leaf> leaves;
    private final Encoded values;
    private int next;

    private StructLeaves(List<Leaf> leaves, Encoded values) {
        this.leaves = leaves;
        this.values = values;
    }

    public static void flatten(Shape.Struct shape, Record value, List<Leaf> leaves, Encoded target) {
        new StructLeaves(leaves, target).put(shape, value);
    }

    public static Object assemble(Shape.Struct shape, List<Leaf> leaves, Encoded source) {
        return requireNonNull(new StructLeaves(leaves, source).take(shape));
    }

    @SuppressWarnings("EnumOrdinal") // A column holds the ordinal.
    private void put(Shape shape, @Nullable Object value) {
        switch (shape) {
            case Shape.Struct struct ->
                struct.forEach(requireNonNull(value), (field, member) -> put(field.shape(), member));
            case Shape.Scalar scalar -> values.words[next++] = Scalars.toWord(scalar, requireNonNull(value));
            case Shape.Choice _ -> values.words[next++] = ((Enum<?>) requireNonNull(value)).ordinal();
            default -> values.packed[next] = leaves.get(next++).pack(value);
        }
    }

    private @Nullable Object take(Shape shape) {
        return switch (shape) {
            case Shape.Struct struct -> {
                @Nullable Object[] fields = new Object[struct.fields().size()];
                for (int i = 0; i < fields.length; i++) {
                    fields[i] = take(struct.fields().get(i).shape());
                }
                yield struct.constructor().apply(fields);
            }
            case Shape.Scalar scalar -> Scalars.fromWord(scalar, values.words[next++]);
            case Shape.Choice choice -> choice.constants().get((int) values.words[next++]);
            default -> leaves.get(next).unpack(values.packed[next++]);
        };
    }
}
