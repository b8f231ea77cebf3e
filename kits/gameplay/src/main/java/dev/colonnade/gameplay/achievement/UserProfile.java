package dev.colonnade.gameplay.achievement;

import dev.colonnade.ecs.Json;
import java.time.Instant;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;

/**
 * What outlasts a player's saved games. It keeps the achievements that the game no longer has.
 *
 * @param unlocked when each was, by ID
 * @param progress towards the others
 * @param values the game's own
 */
public record UserProfile(Map<String, Instant> unlocked, Map<String, Double> progress, Map<String, Json> values) {
    public static final UserProfile EMPTY = new UserProfile(Map.of(), Map.of(), Map.of());

    public UserProfile {
        unlocked = Collections.unmodifiableMap(new TreeMap<>(unlocked));
        progress = Collections.unmodifiableMap(new TreeMap<>(progress));
        values = Collections.unmodifiableMap(new TreeMap<>(values));
    }

    /** One of the game's own values, or {@link Json#NULL}. */
    public Json value(String key) {
        return values.getOrDefault(key, Json.NULL);
    }
}
