package dev.colonnade.gameplay.internal.story;

import dev.colonnade.gameplay.condition.internal.Comparison;
import dev.colonnade.gameplay.condition.internal.Condition;
import dev.colonnade.gameplay.condition.internal.Fact;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Finds those that listen for a story event without a look at any other. */
public final class Listeners<T> {
    private record Entry<T>(int order, T listener) {}

    private final Map<String, Map<String, List<Entry<T>>>> byEvent = new HashMap<>();
    private int added;
    private long looks;

    /** Adds one for an event about a subject, or with an empty one about any. */
    public void add(String event, String subject, T listener) {
        byEvent.computeIfAbsent(event, _ -> new HashMap<>())
                .computeIfAbsent(subject, _ -> new ArrayList<>())
                .add(new Entry<>(added++, listener));
    }

    /** Adds one for the events that tell of a change in what a condition reads. Stats and the environment have none. */
    public void addReader(Condition condition, T listener) {
        condition
                .comparisons()
                .map(Comparison::fact)
                .forEach(fact -> changesOf(fact.kind()).forEach(change -> add(change.event(), fact.name(), listener)));
    }

    /** Each once, in the order in which they were added. */
    public List<T> of(String event, String subject) {
        Map<String, List<Entry<T>>> bySubject = byEvent.getOrDefault(event, Map.of());
        List<Entry<T>> general = bySubject.getOrDefault("", List.of());
        List<Entry<T>> particular = bySubject.getOrDefault(subject, List.of());
        if (general.isEmpty() && particular.isEmpty()) {
            return List.of();
        }
        looks += general.size() + particular.size();
        return Stream.concat(general.stream(), particular.stream())
                .sorted(Comparator.comparingInt(Entry::order))
                .map(Entry::listener)
                .distinct()
                .toList();
    }

    /** How many listeners all events so far have had it look at. */
    public long looks() {
        return looks;
    }

    private static List<KitEvent> changesOf(Fact.Kind kind) {
        return switch (kind) {
            case VARIABLE -> List.of(KitEvent.VARIABLE_CHANGED);
            case ITEM -> List.of(KitEvent.ITEM_ADDED, KitEvent.ITEM_REMOVED);
            case EQUIPPED -> List.of(KitEvent.ITEM_EQUIPPED, KitEvent.ITEM_UNEQUIPPED);
            case RESOURCE -> List.of(KitEvent.RESOURCE_ADDED, KitEvent.RESOURCE_REMOVED);
            case QUEST, STATUS -> List.of(KitEvent.QUEST_CHANGED);
            case HIDDEN, OFF -> List.of(KitEvent.MODEL_CHANGED);
            case ALIVE -> List.of(KitEvent.DEATH, KitEvent.RESPAWN, KitEvent.MODEL_CHANGED);
            default -> List.of();
        };
    }
}
