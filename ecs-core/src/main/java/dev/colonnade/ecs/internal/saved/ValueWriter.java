package dev.colonnade.ecs.internal.saved;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Json;
import dev.colonnade.ecs.SaveException;
import dev.colonnade.ecs.internal.value.Leaf;
import dev.colonnade.ecs.internal.value.Shape;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Packs the trees of a {@link ValueReader}, one after another, and refuses one that its form cannot hold. */
public final class ValueWriter {
    private static final Set<String> NOT_FINITE = Set.of("NaN", "Infinity", "-Infinity");

    private final ByteSink out = new ByteSink(64);
    private final References references;

    public ValueWriter(References references) {
        this.references = references;
    }

    /** Adds a value as it is in a column. */
    public void word(Leaf leaf, long word) {
        out.word(leaf.primitive().sizeBytes(), word);
    }

    /** Adds a value that a boxed {@link Leaf} has packed. */
    public void packed(Leaf leaf, @Nullable Object packed) {
        if (packed instanceof byte[] bytes) {
            out.raw(bytes);
        } else {
            boolean counted = !(leaf.shape() instanceof Shape.OrNull) && leaf.shape() != Shape.Simple.JSON;
            out.word(counted ? Integer.BYTES : 1, 0);
        }
    }

    public void tree(Form form, @Nullable Object tree) {
        switch (form) {
            case Form.Scalar scalar -> out.word(scalar.type().primitive().sizeBytes(), scalar(scalar.type(), tree));
            case Form.Simple simple -> {
                if (simple == Form.Simple.STRING) {
                    out.text(expect(String.class, tree, "a string"));
                } else {
                    json(Json.of(tree).value(), 0);
                }
            }
            case Form.Choice choice -> {
                int ordinal = tree == null ? -1 : choice.constants().indexOf(tree);
                if (ordinal < 0) {
                    throw mismatch("one of " + choice.constants(), tree);
                }
                out.word(Short.BYTES, ordinal);
            }
            case Form.OrNull nullable -> {
                out.flag(tree != null);
                if (tree != null) {
                    tree(nullable.present(), tree);
                }
            }
            case Form.ListOf list -> list(expect(List.class, tree, "a list"), element -> tree(list.element(), element));
            case Form.MapOf map -> map(expect(Map.class, tree, "an object"), member -> tree(map.value(), member));
            case Form.Struct struct -> struct(struct, expect(Map.class, tree, "an object"));
        }
    }

    /** Ends the writing. */
    public byte[] toBytes() {
        return out.toBytes();
    }

    private void struct(Form.Struct struct, Map<?, ?> members) {
        if (members.size() != struct.fields().size()
                || !struct.fields().stream().allMatch(field -> members.containsKey(field.name()))) {
            throw mismatch(
                    "an object with the fields "
                            + struct.fields().stream().map(Form.Field::name).toList(),
                    members);
        }
        struct.fields().forEach(field -> tree(field.form(), members.get(field.name())));
    }

    private void json(@Nullable Object tree, int depth) {
        if (depth > ValueReader.MAX_JSON_DEPTH) {
            throw new SaveException("is nested more than " + ValueReader.MAX_JSON_DEPTH + " deep");
        }
        switch (tree) {
            case null -> out.word(1, 0);
            case Boolean truth -> kind(1).flag(truth);
            case Long whole -> kind(2).int64(whole);
            case Double real -> kind(3).int64(Double.doubleToLongBits(real));
            case String text -> kind(4).text(text);
            case List<?> list -> {
                kind(5);
                list(list, element -> json(element, depth + 1));
            }
            default -> {
                kind(6);
                map((Map<?, ?>) tree, member -> json(member, depth + 1));
            }
        }
    }

    private ByteSink kind(int kind) {
        out.word(1, kind);
        return out;
    }

    private void list(List<?> list, Consumer<@Nullable Object> element) {
        out.count(list.size());
        list.forEach(element);
    }

    private void map(Map<?, ?> map, Consumer<@Nullable Object> member) {
        out.count(map.size());
        map.keySet().stream().map(String.class::cast).sorted().forEach(key -> {
            out.text(key);
            member.accept(map.get(key));
        });
    }

    private long scalar(Shape.Scalar type, @Nullable Object tree) {
        return switch (type) {
            case BOOLEAN -> expect(Boolean.class, tree, "true or false") ? 1 : 0;
            case BYTE, SHORT, INT, LONG ->
                whole(
                        tree,
                        Long.MIN_VALUE
                                >> (Long.SIZE - Byte.SIZE * type.primitive().sizeBytes()),
                        type);
            case DOUBLE -> Double.doubleToLongBits(real(tree));
            case FLOAT -> {
                double real = real(tree);
                if (Double.isFinite(real) && Float.isInfinite((float) real)) {
                    throw mismatch("a number that fits in a float", tree);
                }
                yield Float.floatToIntBits((float) real);
            }
            case CHAR -> {
                if (!(tree instanceof String text && text.length() == 1)) {
                    throw mismatch("one character", tree);
                }
                yield text.charAt(0);
            }
            case ENTITY ->
                tree == null ? Entities.NONE : tree instanceof String id ? references.find(id) : whole(tree, 0, type);
        };
    }

    private static long whole(@Nullable Object tree, long min, Shape.Scalar type) {
        long max = Long.MAX_VALUE >> (Long.SIZE - Byte.SIZE * type.primitive().sizeBytes());
        boolean exact = tree instanceof Long
                || (tree instanceof Double real && real == Math.rint(real) && Math.abs(real) < 0x1p53);
        if (!exact || !(tree instanceof Number number) || number.longValue() < min || number.longValue() > max) {
            throw mismatch("a whole number from " + min + " to " + max, tree);
        }
        return number.longValue();
    }

    private static double real(@Nullable Object tree) {
        return tree instanceof String text && NOT_FINITE.contains(text)
                ? Double.parseDouble(text)
                : expect(Number.class, tree, "a number").doubleValue();
    }

    private static <T> T expect(Class<T> type, @Nullable Object tree, String expected) {
        if (tree == null || !type.isInstance(tree)) {
            throw mismatch(expected, tree);
        }
        return type.cast(tree);
    }

    private static SaveException mismatch(String expected, @Nullable Object tree) {
        return new SaveException("must be %s, not %.60s".formatted(expected, Json.of(tree)));
    }
}
