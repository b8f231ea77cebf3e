package dev.colonnade.gameplay.story;

import java.util.Map;
import java.util.TreeMap;

/**
 * What a player or the world remembers, by name.
 *
 * @param variables those that have been set
 * @param objects for each variable of object scope, its values by the objects' IDs
 * @param beatsRun the beats that run only once, and have
 */
public record Memory(
        Map<String, Value> variables, Map<String, Map<String, Value>> objects, Map<String, Boolean> beatsRun) {
    Memory with(String name, Value value) {
        return new Memory(put(variables, name, value), objects, beatsRun);
    }

    Memory with(String name, String object, Value value) {
        return new Memory(
                variables, put(objects, name, put(objects.getOrDefault(name, Map.of()), object, value)), beatsRun);
    }

    Memory withRun(String beat) {
        return new Memory(variables, objects, put(beatsRun, beat, true));
    }

    private static <T> Map<String, T> put(Map<String, T> map, String key, T value) {
        Map<String, T> changed = new TreeMap<>(map);
        changed.put(key, value);
        return changed;
    }
}
