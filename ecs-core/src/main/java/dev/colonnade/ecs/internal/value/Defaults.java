package dev.colonnade.ecs.internal.value;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Works out the values that a shape starts with. The outermost record that has {@code DEFAULTS} supplies all below it. */
public final class Defaults {
    private final List<Leaf> leaves;
    private final Encoded result;
    private int next;

    private Defaults(List<Leaf> leaves) {
        this.leaves = leaves;
        result = new Encoded(leaves.size());
    }

    public static Encoded of(List<Leaf> leaves, Shape shape) {
        Defaults defaults = new Defaults(leaves);
        defaults.search(shape);
        return defaults.result;
    }

    private void search(Shape shape) {
        if (!(shape instanceof Shape.Struct struct)) {
            next++;
        } else if (struct.defaults() == null) {
            struct.fields().forEach(field -> search(field.shape()));
        } else {
            encode(struct, struct.defaults().get());
        }
    }

    @SuppressWarnings("EnumOrdinal") // Ordinals live only in memory.
    private void encode(Shape shape, @Nullable Object value) {
        if (shape instanceof Shape.Struct struct) {
            struct.forEach(given(value), (field, member) -> encode(field.shape(), member));
            return;
        }
        switch (shape) {
            case Shape.Scalar scalar -> result.words[next] = Scalars.toWord(scalar, given(value));
            case Shape.Choice _ -> result.words[next] = ((Enum<?>) given(value)).ordinal();
            default -> result.packed[next] = leaves.get(next).pack(value);
        }
        next++;
    }

    private Object given(@Nullable Object value) {
        if (value == null) {
            throw new IllegalArgumentException(
                    "The DEFAULTS of '" + leaves.get(next).path() + "' are null");
        }
        return value;
    }
}
