package dev.colonnade.spawn;

import dev.colonnade.area.Area;
import dev.colonnade.ecs.Component;
import dev.colonnade.ecs.Json;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link GroupEntity} spawns, and when. Start from {@link #of}.
 *
 * @param entity the name of the members' class
 * @param state fields of a member's bag, over its class's defaults. A {@code position} or {@code rotation} in it overrides the
 *     one that the group gives. Its position and an agent's places are absolute, so they outlast a shift of the origin.
 * @param count how many it spawns in all, not counting replacements
 * @param area around the group's entity, and turned with it
 * @param interval the seconds from one spawn to the next; with zero, all that may come do so at once
 * @param maxConcurrent the most members that are alive at once
 * @param respawn whether each member that is gone is replaced, {@code respawnDelay} seconds later
 * @param autoStart whether it runs from its own spawn on, or waits for {@code start}
 */
@Component
public record SpawnGroup(
        String entity,
        Json state,
        int count,
        Area area,
        double interval,
        int maxConcurrent,
        boolean respawn,
        double respawnDelay,
        boolean autoStart) {
    public static final int MAX_COUNT = 1_000_000;

    /** One member at once, of a class that has yet to be named. */
    public static final SpawnGroup DEFAULTS =
            new SpawnGroup("", Json.of(Map.of()), 1, Area.POINT, 0, MAX_COUNT, false, 0, true);

    public SpawnGroup {
        checkCount("count", count);
        checkCount("maxConcurrent", maxConcurrent);
        checkSeconds("interval", interval);
        checkSeconds("respawnDelay", respawnDelay);
        if (!(state.value() instanceof Map<?, ?>)) {
            throw new IllegalArgumentException("A spawn group's state must be a map of fields, not " + state);
        }
    }

    /** So many of a class, all at once and at one point. */
    public static SpawnGroup of(String className, int count) {
        return new SpawnGroup(className, DEFAULTS.state, count, Area.POINT, 0, MAX_COUNT, false, 0, true);
    }

    /** Sets a field of the members' bag to anything that {@link Json#of} takes. */
    public SpawnGroup with(String field, @Nullable Object value) {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>(state.asMap());
        fields.put(field, value);
        return withState(Json.of(fields));
    }

    /** Gives the members these tags in place of their class's. */
    public SpawnGroup withTags(String... tags) {
        return with("tags", List.of(tags));
    }

    public SpawnGroup withState(Json bag) {
        return new SpawnGroup(entity, bag, count, area, interval, maxConcurrent, respawn, respawnDelay, autoStart);
    }

    public SpawnGroup withArea(Area where) {
        return new SpawnGroup(entity, state, count, where, interval, maxConcurrent, respawn, respawnDelay, autoStart);
    }

    public SpawnGroup withInterval(double seconds) {
        return new SpawnGroup(entity, state, count, area, seconds, maxConcurrent, respawn, respawnDelay, autoStart);
    }

    public SpawnGroup withMaxConcurrent(int alive) {
        return new SpawnGroup(entity, state, count, area, interval, alive, respawn, respawnDelay, autoStart);
    }

    public SpawnGroup respawningAfter(double seconds) {
        return new SpawnGroup(entity, state, count, area, interval, maxConcurrent, true, seconds, autoStart);
    }

    /** It then waits for {@code start}. */
    public SpawnGroup stopped() {
        return new SpawnGroup(entity, state, count, area, interval, maxConcurrent, respawn, respawnDelay, false);
    }

    private static void checkCount(String key, int value) {
        if (value < 1 || value > MAX_COUNT) {
            throw new IllegalArgumentException(
                    "A spawn group's '%s' must be from 1 to %d, not %d".formatted(key, MAX_COUNT, value));
        }
    }

    private static void checkSeconds(String key, double value) {
        if (!(value >= 0 && Double.isFinite(value))) {
            throw new IllegalArgumentException(
                    "A spawn group's '%s' must be 0 or more seconds, not %s".formatted(key, value));
        }
    }
}
