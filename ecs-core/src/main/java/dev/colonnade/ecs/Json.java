package dev.colonnade.ecs;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SequencedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * An immutable JSON value. As a field's type it holds free-form data. Its {@linkplain #value tree} is made of null,
 * {@link Boolean}, {@link Long}, {@link Double}, {@link String}, {@link List} and {@link Map}, at most 200 levels deep.
 */
public final class Json {
    public static final Json NULL = new Json(null);

    static final int MAX_DEPTH = 200;

    private final @Nullable Object value;

    private Json(@Nullable Object value) {
        this.value = value;
    }

    /**
     * Copies a tree. It may also hold other numbers, characters, enum constants, which become their names, and {@code Json}.
     *
     * @throws IllegalArgumentException naming the place, if it holds anything else, or a number that is not finite
     */
    public static Json of(@Nullable Object tree) {
        return new Json(copy(tree, new ArrayList<>()));
    }

    /**
     * Reads JSON text.
     *
     * @throws IllegalArgumentException with the line and column, unless the text is one JSON value
     */
    public static Json parse(String text) {
        return of(JsonText.parse(text));
    }

    /** Like {@link #parse(String)}, from a file's bytes in UTF-8 or UTF-16, with a byte order mark or without. */
    public static Json parse(byte[] bytes) {
        return of(JsonText.parse(bytes));
    }

    public @Nullable Object value() {
        return value;
    }

    /** An object's member, or {@link #NULL} if this has no such member. */
    public Json get(String key) {
        return value instanceof Map<?, ?> map ? new Json(map.get(key)) : NULL;
    }

    /** An array's element, or {@link #NULL} if this has no such element. */
    public Json get(int index) {
        return value instanceof List<?> list && index >= 0 && index < list.size() ? new Json(list.get(index)) : NULL;
    }

    /** The members of an object. Like the other {@code as} methods, it throws if this is another kind of value. */
    @SuppressWarnings("unchecked") // Only string keys get in.
    public Map<String, ?> asMap() {
        return as(Map.class, "an object");
    }

    public List<?> asList() {
        return as(List.class, "an array");
    }

    public String asString() {
        return as(String.class, "a string");
    }

    public boolean asBoolean() {
        return as(Boolean.class, "a boolean");
    }

    public long asLong() {
        return as(Long.class, "a whole number");
    }

    public double asDouble() {
        return as(Number.class, "a number").doubleValue();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Json json && Objects.equals(value, json.value);
    }

    @Override
    public int hashCode() {
        return Objects.hashCode(value);
    }

    /** The value as compact JSON text. */
    @Override
    public String toString() {
        return JsonText.write(value);
    }

    private <T> T as(Class<T> type, String kind) {
        if (value == null || !type.isInstance(value)) {
            throw new IllegalStateException("The JSON value " + this + " is not " + kind);
        }
        return type.cast(value);
    }

    private static @Nullable Object copy(@Nullable Object tree, List<Object> path) {
        if (path.size() > MAX_DEPTH) {
            throw refusal(path.subList(0, 1), "is nested more than " + MAX_DEPTH + " deep, or contains itself");
        }
        return switch (tree) {
            case null -> null;
            case Json json -> copy(json.value, path);
            case Boolean truth -> truth;
            case CharSequence _, Character _ -> tree.toString();
            case Enum<?> constant -> constant.name();
            case Number number -> number(number, path);
            case List<?> list -> copyList(list, path);
            case Map<?, ?> map -> copyMap(map, path);
            default -> throw refusal(path, "is a " + tree.getClass().getSimpleName() + ", which JSON cannot hold");
        };
    }

    private static Object number(Number number, List<Object> path) {
        if (!Double.isFinite(number.doubleValue())) {
            throw refusal(path, "is " + number + ", which JSON cannot hold");
        }
        return switch (number) {
            case Long _, Integer _, Short _, Byte _ -> number.longValue();
            case BigInteger big when big.bitLength() < Long.SIZE -> big.longValue();
            case Float single -> {
                // 0.1f should read 0.1, unless rounding that back would give another float.
                double shortest = Double.parseDouble(single.toString());
                yield (float) shortest == single ? shortest : single.doubleValue();
            }
            default -> number.doubleValue();
        };
    }

    private static Object copyList(List<?> list, List<Object> path) {
        List<@Nullable Object> copy = new ArrayList<>(list.size());
        for (Object element : list) {
            path.add(copy.size());
            copy.add(copy(element, path));
            path.removeLast();
        }
        return Collections.unmodifiableList(copy);
    }

    /** Keys keep their order only if they have one, so that walking a copy is the same in every JVM. */
    private static Object copyMap(Map<?, ?> map, List<Object> path) {
        Map<String, @Nullable Object> copy = map instanceof SequencedMap ? new LinkedHashMap<>() : new TreeMap<>();
        map.forEach((key, member) -> {
            if (!(key instanceof String name)) {
                throw refusal(path, "has the key " + key + ", which is not a string");
            }
            path.add(name);
            copy.put(name, copy(member, path));
            path.removeLast();
        });
        return Collections.unmodifiableSequencedMap((SequencedMap<String, @Nullable Object>) copy);
    }

    private static IllegalArgumentException refusal(List<Object> path, String problem) {
        String place = path.stream()
                .map(step -> step instanceof Integer ? "[" + step + "]" : "." + step)
                .collect(Collectors.joining());
        return new IllegalArgumentException(
                (place.isEmpty() ? "The value" : "'" + place.replaceFirst("^\\.", "") + "'") + " " + problem);
    }
}
