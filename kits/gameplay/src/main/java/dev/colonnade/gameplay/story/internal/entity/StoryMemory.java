package dev.colonnade.gameplay.story.internal.entity;

import dev.colonnade.gameplay.story.VariableValue;
import java.util.Map;
import java.util.TreeMap;

/**
 * What a player or the world remembers, by name.
 *
 * @param variables those that have been set
 * @param objects for each variable of object scope, its values by the objects' IDs
 * @param beatsRun the beats that run only once, and have
 */
public record StoryMemory(
        Map<String, VariableValue> variables,
        Map<String, Map<String, VariableValue>> objects,
        Map<String, Boolean> beatsRun) {
    public StoryMemory with(String name, VariableValue value) {
        return new StoryMemory(put(variables, name, value), objects, beatsRun);
    }

    public StoryMemory with(String name, String object, VariableValue value) {
        return new StoryMemory(
                variables, put(objects, name, put(objects.getOrDefault(name, Map.of()), object, value)), beatsRun);
    }

    public StoryMemory withRun(String beat) {
        return new StoryMemory(variables, objects, put(beatsRun, beat, true));
    }

    private static <T> Map<String, T> put(Map<String, T> map, String key, T value) {
        Map<String, T> changed = new TreeMap<>(map);
        changed.put(key, value);
        return changed;
    }
}
