package dev.colonnade.ecs.internal.saved;

import dev.colonnade.ecs.Json;
import dev.colonnade.ecs.SaveException;
import java.time.DateTimeException;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A value of an untrusted JSON document, whose errors name its path. */
public final class JsonPlace {
    private final @Nullable JsonPlace parent;
    private final Object step;
    private final @Nullable Object value;
    private final Set<String> asked = new HashSet<>();

    private JsonPlace(@Nullable JsonPlace parent, Object step, @Nullable Object value) {
        this.parent = parent;
        this.step = step;
        this.value = value;
    }

    public static JsonPlace parse(Supplier<Json> parser) {
        try {
            return new JsonPlace(null, "", parser.get().value());
        } catch (IllegalArgumentException e) {
            throw new SaveException(String.valueOf(e.getMessage()), e);
        }
    }

    public @Nullable Object value() {
        return value;
    }

    /** A member that must be there. */
    public JsonPlace get(String key) {
        return find(key).orElseThrow(() -> refusal("needs the key '" + key + "'"));
    }

    public String text() {
        return as(String.class, "a string");
    }

    public int int32() {
        long whole = int64();
        if (whole != (int) whole) {
            throw refusal("is too large");
        }
        return (int) whole;
    }

    /** What a parser makes of a string. */
    public <T> T parsed(Function<String, T> parser) {
        String text = text();
        try {
            return parser.apply(text);
        } catch (SaveException | IllegalArgumentException | DateTimeException e) {
            throw refusal("cannot be read: " + e.getMessage());
        }
    }

    public <T> List<T> list(Function<JsonPlace, T> reader) {
        List<?> elements = as(List.class, "a list");
        return IntStream.range(0, elements.size())
                .mapToObj(i -> reader.apply(new JsonPlace(this, i, elements.get(i))))
                .toList();
    }

    /** Returns its argument, unless this object has a key that was not asked for. */
    public <T> T finish(T result) {
        for (Object key : members().keySet()) {
            if (!asked.contains((String) key)) {
                throw refusal("has the key '" + key + "', which is not among " + new TreeSet<>(asked));
            }
        }
        return result;
    }

    Optional<JsonPlace> find(String key) {
        asked.add(key);
        return members().containsKey(key)
                ? Optional.of(new JsonPlace(this, key, members().get(key)))
                : Optional.empty();
    }

    long int64() {
        return as(Long.class, "a whole number");
    }

    boolean flag() {
        return as(Boolean.class, "true or false");
    }

    long[] longs() {
        return list(JsonPlace::int64).stream().mapToLong(Long::longValue).toArray();
    }

    <T> SequencedMap<String, T> map(Function<JsonPlace, T> reader) {
        SequencedMap<String, T> map = new LinkedHashMap<>();
        members().keySet().forEach(key -> map.put((String) key, reader.apply(get((String) key))));
        return map;
    }

    /** Does work that may throw about this value. */
    <T> T blamed(Supplier<T> work) {
        try {
            return work.get();
        } catch (SaveException e) {
            throw e.in(path());
        }
    }

    SaveException refusal(String problem) {
        return new SaveException(problem).in(path());
    }

    private Map<?, ?> members() {
        return as(Map.class, "an object");
    }

    private <T> T as(Class<T> type, String expected) {
        if (value == null || !type.isInstance(value)) {
            throw refusal("must be " + expected);
        }
        return type.cast(value);
    }

    private String path() {
        if (parent == null) {
            return "the top level";
        }
        String above = parent.parent == null ? "" : parent.path();
        return step instanceof Integer ? above + "[" + step + "]" : above + (above.isEmpty() ? "" : ".") + step;
    }
}
