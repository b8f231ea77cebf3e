package dev.colonnade.ecs.internal.schedule;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.SequencedSet;

/**
 * Puts systems in their serial order: as registered, late ones last, except that a system is pulled forward to just
 * before the first one that has to follow it.
 */
final class SystemOrder {
    private final Map<String, SystemDeclaration> byName = new LinkedHashMap<>();
    private final Map<String, List<String>> predecessors = new HashMap<>();
    private final SequencedSet<String> placed = new LinkedHashSet<>();
    private final List<String> waiting = new ArrayList<>();

    private SystemOrder() {}

    static List<SystemDeclaration> of(List<SystemDeclaration> registered) {
        SystemOrder order = new SystemOrder();
        registered.stream()
                .sorted(Comparator.comparing(
                                (SystemDeclaration system) -> system.timing().afterEvents())
                        .thenComparing(system -> system.timing().late()))
                .forEach(order::register);
        for (SystemDeclaration system : registered) {
            system.timing().after().forEach(other -> order.require(order.named(other, system), system));
            system.timing().before().forEach(other -> order.require(system, order.named(other, system)));
        }
        order.byName.keySet().forEach(order::place);
        return order.placed.stream().map(order.byName::get).toList();
    }

    private void register(SystemDeclaration system) {
        if (byName.putIfAbsent(system.name(), system) != null) {
            throw new IllegalArgumentException(
                    "Two systems are named " + system.name() + ". Register each class once, or rename one.");
        }
    }

    private SystemDeclaration named(String name, SystemDeclaration asker) {
        SystemDeclaration system = byName.get(name);
        if (system == null) {
            throw new IllegalArgumentException("%s is ordered against %s, which is not among the systems %s"
                    .formatted(asker.name(), name, byName.keySet()));
        }
        return system;
    }

    private void require(SystemDeclaration first, SystemDeclaration second) {
        if (first.timing().afterEvents() && !second.timing().afterEvents()) {
            throw new IllegalArgumentException("%s runs after the step's events, so it cannot run before %s."
                    .formatted(first.name(), second.name()));
        } else if (first.timing().late()
                && !second.timing().late()
                && first.timing().afterEvents() == second.timing().afterEvents()) {
            throw new IllegalArgumentException("%s is late, so it cannot run before %s. Make both late, or neither."
                    .formatted(first.name(), second.name()));
        }
        predecessors.computeIfAbsent(second.name(), _ -> new ArrayList<>()).add(first.name());
    }

    private void place(String name) {
        if (placed.contains(name)) {
            return;
        }
        if (waiting.contains(name)) {
            List<String> cycle = waiting.subList(waiting.indexOf(name), waiting.size());
            throw new IllegalArgumentException(
                    "The order of systems has a cycle: " + String.join(" runs after ", cycle) + " runs after " + name);
        }
        waiting.add(name);
        List<String> earlier = predecessors.getOrDefault(name, List.of());
        byName.keySet().stream().filter(earlier::contains).forEach(this::place);
        waiting.removeLast();
        placed.add(name);
    }
}
