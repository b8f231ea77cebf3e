package dev.colonnade.ecs.internal.value;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Json;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Checks a tree of {@link Json} against a shape, and converts it. It accepts what {@link ToJson} gives. */
public final class FromJson {
    private static final Set<String> NOT_FINITE = Set.of("NaN", "Infinity", "-Infinity");
    private static final int MAX_SHOWN = 60;

    private final Entities entities;

    public FromJson(Entities entities) {
        this.entities = entities;
    }

    /**
     * Overwrites the leaves of a value, which start at an index. The fields that a record is not given stay as they are.
     *
     * @throws IllegalArgumentException naming the field, if the tree does not fit
     */
    public void merge(String name, Shape shape, @Nullable Object tree, Encoded target, int at) {
        try {
            merge(shape, tree, target, at);
        } catch (FieldException e) {
            throw e.within(name);
        }
    }

    /** The entity that an ID names, which is none for null. It throws as {@link #merge} does. */
    public long entity(String name, @Nullable Object tree) {
        return (Long) Objects.requireNonNull(convert(name, Shape.Scalar.ENTITY, tree));
    }

    /** A list of strings. It throws as {@link #merge} does. */
    public List<String> strings(String name, @Nullable Object tree) {
        var list = (List<?>) Objects.requireNonNull(convert(name, new Shape.ListOf(Shape.Simple.STRING), tree));
        return list.stream().map(String.class::cast).toList();
    }

    private @Nullable Object convert(String name, Shape shape, @Nullable Object tree) {
        try {
            return convert(shape, tree);
        } catch (FieldException e) {
            throw e.within(name);
        }
    }

    @SuppressWarnings("EnumOrdinal") // Ordinals live only in memory.
    private void merge(Shape shape, @Nullable Object tree, Encoded target, int at) {
        switch (shape) {
            case Shape.Struct struct -> {
                Map<?, ?> given = membersOf(struct, tree);
                int leaf = at;
                for (Shape.Field field : struct.fields()) {
                    if (given.containsKey(field.name())) {
                        merge(field.name(), field.shape(), given.get(field.name()), target, leaf);
                    }
                    leaf += Leaf.flatten("", field.shape()).size();
                }
            }
            case Shape.Scalar scalar -> target.words[at] = Scalars.toWord(scalar, scalar(scalar, tree));
            case Shape.Choice choice ->
                target.words[at] = constant(choice, tree).ordinal();
            default -> target.packed[at] = Packer.pack(shape, convert(shape, tree));
        }
    }

    private @Nullable Object convert(Shape shape, @Nullable Object tree) {
        return switch (shape) {
            case Shape.Scalar scalar -> scalar(scalar, tree);
            case Shape.Choice choice -> constant(choice, tree);
            case Shape.OrNull nullable -> tree == null ? null : convert(nullable.present(), tree);
            case Shape.ListOf list -> elements(list.element(), tree);
            case Shape.Struct struct -> record(struct, tree);
            case Shape.ArrayOf array -> {
                List<@Nullable Object> elements = elements(array.element(), tree);
                Object converted = Scalars.newArray(array.element(), elements.size());
                for (int i = 0; i < elements.size(); i++) {
                    Array.set(converted, i, elements.get(i));
                }
                yield converted;
            }
            case Shape.MapOf map -> {
                Map<Object, @Nullable Object> converted = new LinkedHashMap<>();
                Map<?, ?> members = expect(Map.class, tree, "an object");
                members.forEach((key, member) -> converted.put(key, convert((String) key, map.value(), member)));
                yield converted;
            }
            case Shape.Simple simple ->
                switch (simple) {
                    case STRING -> expect(String.class, tree, "a string");
                    case JSON -> Json.of(tree);
                    case TRANSIENT -> throw new FieldException("is transient, so it is no part of the bag.");
                };
        };
    }

    private List<@Nullable Object> elements(Shape shape, @Nullable Object tree) {
        List<@Nullable Object> converted = new ArrayList<>();
        List<?> elements = expect(List.class, tree, "a list");
        for (Object element : elements) {
            converted.add(convert("[" + converted.size() + "]", shape, element));
        }
        return converted;
    }

    /** A record in a list or map has no earlier value, so a field that is not given needs a default. */
    private Object record(Shape.Struct struct, @Nullable Object tree) {
        Map<?, ?> given = membersOf(struct, tree);
        @Nullable Object[] values = new Object[struct.fields().size()];
        for (int i = 0; i < values.length; i++) {
            Shape.Field field = struct.fields().get(i);
            if (given.containsKey(field.name())
                    || (struct.defaults() == null && field.shape() instanceof Shape.OrNull)) {
                values[i] = convert(field.name(), field.shape(), given.get(field.name()));
            } else if (struct.defaults() != null) {
                values[i] = struct.valueOf(struct.defaults().get(), field);
            } else {
                throw new FieldException("is missing. Give it, or give its record DEFAULTS.").within(field.name());
            }
        }
        try {
            return struct.constructor().apply(values);
        } catch (RuntimeException refused) {
            throw new FieldException("was refused by its record: " + refused);
        }
    }

    private static Map<?, ?> membersOf(Shape.Struct struct, @Nullable Object tree) {
        List<String> names = struct.fields().stream().map(Shape.Field::name).toList();
        Map<?, ?> members = expect(Map.class, tree, "an object with the fields " + names);
        for (Object key : members.keySet()) {
            if (!names.contains((String) key)) {
                throw new FieldException("is not among the fields " + names + ".").within((String) key);
            }
        }
        return members;
    }

    private Object scalar(Shape.Scalar scalar, @Nullable Object tree) {
        return switch (scalar) {
            case BOOLEAN -> expect(Boolean.class, tree, "true or false");
            case BYTE, SHORT, INT, LONG -> Scalars.fromWord(scalar, whole(scalar, tree));
            case DOUBLE -> real(tree);
            case FLOAT -> {
                double real = real(tree);
                if (Double.isFinite(real) && Float.isInfinite((float) real)) {
                    throw mismatch("a number that fits in a float", tree);
                }
                yield (float) real;
            }
            case CHAR -> {
                if (!(tree instanceof String text && text.length() == 1)) {
                    throw mismatch("one character", tree);
                }
                yield text.charAt(0);
            }
            case ENTITY -> {
                long entity = tree instanceof String id ? entities.find(id) : Entities.NONE;
                if (entity == Entities.NONE && tree != null) {
                    throw mismatch("the ID of a live entity, or null", tree);
                }
                yield entity;
            }
        };
    }

    private static long whole(Shape.Scalar scalar, @Nullable Object tree) {
        long max = Long.MAX_VALUE >> (Long.SIZE - Byte.SIZE * scalar.primitive().sizeBytes());
        boolean exact = tree instanceof Long || (tree instanceof Double d && d == Math.rint(d) && Math.abs(d) < 0x1p53);
        if (!exact || !(tree instanceof Number number) || number.longValue() > max || number.longValue() < -max - 1) {
            throw mismatch("a whole number from " + (-max - 1) + " to " + max, tree);
        }
        return number.longValue();
    }

    private static double real(@Nullable Object tree) {
        return tree instanceof String text && NOT_FINITE.contains(text)
                ? Double.parseDouble(text)
                : expect(Number.class, tree, "a number").doubleValue();
    }

    private static Enum<?> constant(Shape.Choice choice, @Nullable Object tree) {
        return choice.constants().stream()
                .filter(constant -> constant.name().equals(tree))
                .findFirst()
                .orElseThrow(() -> mismatch(
                        "one of " + choice.constants().stream().map(Enum::name).toList(), tree));
    }

    private static <T> T expect(Class<T> type, @Nullable Object tree, String expected) {
        if (tree == null || !type.isInstance(tree)) {
            throw mismatch(expected, tree);
        }
        return type.cast(tree);
    }

    private static FieldException mismatch(String expected, @Nullable Object tree) {
        String found = Json.of(tree).toString();
        String shown = found.length() > MAX_SHOWN ? found.substring(0, MAX_SHOWN) + "..." : found;
        return new FieldException("must be " + expected + ", not " + shown + ".");
    }
}
