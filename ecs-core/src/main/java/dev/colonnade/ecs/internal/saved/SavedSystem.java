package dev.colonnade.ecs.internal.saved;

import java.util.SortedMap;

/**
 * What a system keeps between its runs.
 *
 * @param mark when it last ran
 * @param logs the entities that got or lost a component, by "added:" or "removed:" and that one's name
 * @param mail the events that it has not read, by their type
 */
public record SavedSystem(
        String name, long mark, boolean enabled, SortedMap<String, long[]> logs, SortedMap<String, SavedQueue> mail) {}
