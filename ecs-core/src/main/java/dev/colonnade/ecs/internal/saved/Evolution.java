package dev.colonnade.ecs.internal.saved;

import dev.colonnade.ecs.internal.value.Leaf;
import dev.colonnade.ecs.internal.value.Shape;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What becomes of a saved value when its field's type has changed: numbers widen, and added fields take their defaults. */
final class Evolution {
    private static final List<Shape.Scalar> NARROW_TO_WIDE = List.of(
            Shape.Scalar.BYTE,
            Shape.Scalar.SHORT,
            Shape.Scalar.INT,
            Shape.Scalar.LONG,
            Shape.Scalar.FLOAT,
            Shape.Scalar.DOUBLE);

    private Evolution() {}

    /** Tells of each way in which values of one form could lose something in another. JSON is checked value by value. */
    static void check(String path, Form saved, Form wanted, Consumer<String> problems) {
        if (saved == Form.Simple.JSON || saved.equals(wanted) || widens(saved, wanted)) {
            return;
        }
        if (wanted instanceof Form.OrNull(Form present)) {
            check(path, saved instanceof Form.OrNull(Form was) ? was : saved, present, problems);
        } else if (saved instanceof Form.ListOf(Form was) && wanted instanceof Form.ListOf(Form element)) {
            check(path, was, element, problems);
        } else if (saved instanceof Form.MapOf(Form was) && wanted instanceof Form.MapOf(Form value)) {
            check(path, was, value, problems);
        } else if (saved instanceof Form.Struct(var were) && wanted instanceof Form.Struct(var fields)) {
            for (Form.Field was : were) {
                String inner = path + "." + was.name();
                fields.stream()
                        .filter(field -> field.name().equals(was.name()))
                        .findFirst()
                        .ifPresentOrElse(
                                field -> check(inner, was.form(), field.form(), problems),
                                () -> problems.accept(unknown(inner)));
            }
        } else {
            problems.accept("'%s' was saved as %s, and is now %s. Compute it in a migration."
                    .formatted(path, saved.text(), wanted.text()));
        }
    }

    static String unknown(String path) {
        return "the game no longer has '" + path + "'. Rename or drop it in a migration.";
    }

    /** Adds the fields that a tree lacks. One that does not fit the shape is left for its writer to refuse. */
    static @Nullable Object complete(@Nullable Object tree, Shape shape) {
        if (shape instanceof Shape.OrNull(Shape present)) {
            return complete(tree, present);
        } else if (shape instanceof Shape.ListOf(Shape element) && tree instanceof List<?> list) {
            return list.stream().map(item -> complete(item, element)).toList();
        } else if (tree instanceof Map<?, ?> map) {
            Map<Object, @Nullable Object> whole = new LinkedHashMap<>(map);
            if (shape instanceof Shape.MapOf(Shape value)) {
                whole.replaceAll((_, member) -> complete(member, value));
            } else if (shape instanceof Shape.Struct struct) {
                for (Shape.Field field : struct.fields()) {
                    whole.put(
                            field.name(),
                            map.containsKey(field.name())
                                    ? complete(map.get(field.name()), field.shape())
                                    : defaultOf(struct, field));
                }
            }
            return whole;
        }
        return tree;
    }

    private static @Nullable Object defaultOf(Shape.Struct struct, Shape.Field field) {
        Supplier<Object> defaults = struct.defaults();
        if (defaults == null && field.shape() instanceof Shape.Struct) {
            return complete(Map.of(), field.shape());
        }
        Object packed = defaults == null
                ? null
                : new Leaf(field.name(), field.shape()).pack(struct.valueOf(defaults.get(), field));
        return new ValueReader(packed instanceof byte[] bytes ? bytes : new byte[Long.BYTES], References.HANDLES)
                .tree(Form.of(field.shape()));
    }

    /** As Java's own conversions widen. An enum's constants are matched by name, value by value. */
    private static boolean widens(Form saved, Form wanted) {
        if (saved instanceof Form.Scalar(Shape.Scalar from) && wanted instanceof Form.Scalar(Shape.Scalar to)) {
            return NARROW_TO_WIDE.contains(from) && NARROW_TO_WIDE.indexOf(from) < NARROW_TO_WIDE.indexOf(to);
        }
        return saved instanceof Form.Choice && (wanted instanceof Form.Choice || wanted == Form.Simple.STRING);
    }
}
