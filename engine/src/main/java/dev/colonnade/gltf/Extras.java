package dev.colonnade.gltf;

import java.math.BigDecimal;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/**
 * A node's custom properties. Those of its mesh show through where the node has none of that name, because Blender
 * lets people set them on either. A typed accessor is empty if the key is missing or holds something else.
 */
public final class Extras {
    private static final int MAX_NUMBER_LENGTH = 100;

    private final Map<String, Object> own;
    private final Map<String, Object> inherited;

    /** Takes maps from {@link #freeze}. */
    Extras(Map<String, Object> own, Map<String, Object> inherited) {
        this.own = own;
        this.inherited = inherited;
    }

    /** An unmodifiable copy of a JSON object, without its nulls; empty for any other value. */
    static Map<String, Object> freeze(@Nullable Object json) {
        if (!(json instanceof Map<?, ?> properties)) {
            return Map.of();
        }
        Map<String, Object> copy = new LinkedHashMap<>();
        properties.forEach((key, value) -> {
            if (value != null) {
                copy.put(String.valueOf(key), freezeValue(value));
            }
        });
        return Collections.unmodifiableMap(copy);
    }

    private static Object freezeValue(Object value) {
        return switch (value) {
            case Map<?, ?> map -> freeze(map);
            case List<?> list ->
                list.stream()
                        .map(item -> item == null ? null : freezeValue(item))
                        .toList();
            default -> value;
        };
    }

    /** All properties, unmodifiable, as strings, numbers, booleans, lists and maps. */
    public Map<String, Object> asMap() {
        Map<String, Object> all = new LinkedHashMap<>(inherited);
        all.putAll(own);
        return Collections.unmodifiableMap(all);
    }

    /** The value as the file has it. */
    public Optional<Object> get(String key) {
        return Optional.ofNullable(own.getOrDefault(key, inherited.get(key)));
    }

    /** A string, or a number or boolean written out. */
    public Optional<String> text(String key) {
        return get(key).filter(value -> !(value instanceof Map || value instanceof List))
                .map(Object::toString);
    }

    /** A finite number, or a string that holds one. */
    public OptionalDouble number(String key) {
        String text = text(key).orElse("").strip();
        try {
            double value = text.length() > MAX_NUMBER_LENGTH ? Double.NaN : new BigDecimal(text).doubleValue();
            return Double.isFinite(value) ? OptionalDouble.of(value) : OptionalDouble.empty();
        } catch (NumberFormatException _) {
            return OptionalDouble.empty();
        }
    }

    /** A boolean, or a number that is false only at zero, either of which may be written as a string. */
    public Optional<Boolean> flag(String key) {
        return switch (text(key).orElse("").strip().toLowerCase(Locale.ROOT)) {
            case "true" -> Optional.of(true);
            case "false" -> Optional.of(false);
            default -> number(key).stream().mapToObj(value -> value != 0).findFirst();
        };
    }

    @Override
    public String toString() {
        return asMap().toString();
    }
}
