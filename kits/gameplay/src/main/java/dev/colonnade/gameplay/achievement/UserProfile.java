package dev.colonnade.gameplay.achievement;

import dev.colonnade.ecs.Json;
import dev.colonnade.yaml.Spelling;
import java.time.DateTimeException;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What outlasts a player's saved games. It keeps the achievements that the game no longer has.
 *
 * @param unlocked when each was, by ID
 * @param progress towards the others
 * @param values the game's own
 */
public record UserProfile(Map<String, Instant> unlocked, Map<String, Double> progress, Map<String, Json> values) {
    public static final UserProfile EMPTY = new UserProfile(Map.of(), Map.of(), Map.of());

    static final int FORMAT = 1;

    public UserProfile {
        unlocked = Collections.unmodifiableMap(new TreeMap<>(unlocked));
        progress = Collections.unmodifiableMap(new TreeMap<>(progress));
        values = Collections.unmodifiableMap(new TreeMap<>(values));
    }

    /** One of the game's own values, or {@link Json#NULL}. */
    public Json value(String key) {
        return values.getOrDefault(key, Json.NULL);
    }

    UserProfile withUnlocked(String id, Instant when) {
        return new UserProfile(with(unlocked, id, when), with(progress, id, null), values);
    }

    UserProfile withProgress(String id, double amount) {
        return new UserProfile(unlocked, with(progress, id, amount), values);
    }

    UserProfile withValue(String key, Json value) {
        return new UserProfile(unlocked, progress, with(values, key, value.value() == null ? null : value));
    }

    /** Throws {@link IllegalArgumentException}, with the place, for what is no profile of this format. */
    static UserProfile of(Json json) {
        if (!(json.get("format").value() instanceof Number format) || format.doubleValue() != FORMAT) {
            throw new IllegalArgumentException("'format' must be " + FORMAT + ", not " + json.get("format"));
        }
        for (String key : json.asMap().keySet()) {
            List<String> known = List.of("format", "unlocked", "progress", "values");
            if (!known.contains(key)) {
                throw new IllegalArgumentException("unknown key '" + key + "'. " + Spelling.advice(key, known));
            }
        }
        return new UserProfile(
                members(json, "unlocked", when -> Instant.parse(when.asString())),
                members(json, "progress", amount -> Math.max(0, amount.asDouble())),
                members(json, "values", value -> value));
    }

    Json toJson() {
        return Json.of(Map.of(
                "format", FORMAT,
                "unlocked", mapped(unlocked, Instant::toString),
                "progress", progress,
                "values", values));
    }

    private static <T> Map<String, T> members(Json json, String key, Function<Json, T> reader) {
        Map<String, T> members = new TreeMap<>();
        String place = key;
        try {
            for (String name : json.get(key).value() == null
                    ? Set.<String>of()
                    : json.get(key).asMap().keySet()) {
                place = key + "." + name;
                members.put(name, reader.apply(json.get(key).get(name)));
            }
        } catch (IllegalStateException | DateTimeException e) {
            throw new IllegalArgumentException("'" + place + "' is wrong: " + e.getMessage(), e);
        }
        return members;
    }

    private static <T> Map<String, String> mapped(Map<String, T> map, Function<T, String> function) {
        return map.entrySet().stream()
                .collect(Collectors.toMap(Map.Entry::getKey, entry -> function.apply(entry.getValue())));
    }

    private static <T> Map<String, T> with(Map<String, T> map, String key, @Nullable T value) {
        Map<String, T> changed = new TreeMap<>(map);
        changed.compute(key, (_, _) -> value);
        return changed;
    }
}
