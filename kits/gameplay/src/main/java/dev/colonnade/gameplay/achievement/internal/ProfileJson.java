package dev.colonnade.gameplay.achievement.internal;

import dev.colonnade.ecs.Json;
import dev.colonnade.gameplay.achievement.UserProfile;
import dev.colonnade.gameplay.internal.FileVersions;
import dev.colonnade.yaml.Spelling;
import java.time.DateTimeException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;

/** A profile as its file has it. */
public final class ProfileJson {
    private ProfileJson() {}

    /** Throws {@link IllegalArgumentException}, with the place, for what is no profile of this format. */
    static UserProfile read(Json json) {
        if (!(json.get(FileVersions.KEY).value() instanceof Number format)
                || format.doubleValue() != FileVersions.CURRENT) {
            throw new IllegalArgumentException(
                    "'formatVersion' must be " + FileVersions.CURRENT + ", not " + json.get(FileVersions.KEY));
        }
        for (String key : json.asMap().keySet()) {
            List<String> known = List.of(FileVersions.KEY, "unlocked", "progress", "values");
            if (!known.contains(key)) {
                throw new IllegalArgumentException("unknown key '" + key + "'. " + Spelling.advice(key, known));
            }
        }
        return new UserProfile(
                members(json, "unlocked", when -> Instant.parse(when.asString())),
                members(json, "progress", amount -> Math.max(0, amount.asDouble())),
                members(json, "values", value -> value));
    }

    static Json write(UserProfile profile) {
        return Json.of(Map.of(
                FileVersions.KEY,
                FileVersions.CURRENT,
                "unlocked",
                mapped(profile.unlocked(), Instant::toString),
                "progress",
                profile.progress(),
                "values",
                profile.values()));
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
}
