package dev.colonnade.launcher;

import dev.colonnade.ecs.event.EventView;
import dev.colonnade.ecs.event.Subscription;
import dev.colonnade.observe.ObservedEvent;
import dev.colonnade.simulation.EventBus;
import java.util.ArrayList;
import java.util.List;

/** The events that {@code --events} asks for, in the order in which they were delivered. */
final class EventLog {

    private static final System.Logger LOG = System.getLogger(EventLog.class.getName());

    private final List<ObservedEvent> entries = new ArrayList<>();
    private final List<String> patterns;

    /** @throws IllegalArgumentException if one is not a pattern */
    EventLog(EventBus bus, List<String> patterns) {
        this.patterns = patterns.stream().distinct().toList();
        for (String pattern : this.patterns) {
            Subscription subscription = bus.trace(pattern, this::add);
            // An event is listed once, so a pattern that another covers is only checked.
            if (patterns.stream().anyMatch(other -> covers(other, pattern))) {
                subscription.close();
            }
        }
    }

    List<ObservedEvent> entries() {
        return entries;
    }

    /** A mistyped pattern is no error, so an empty result is worth a word. */
    void warnOfIdlePatterns() {
        for (String pattern : patterns) {
            if (entries.stream().noneMatch(entry -> entry.type().equals(pattern) || covers(pattern, entry.type()))) {
                LOG.log(
                        System.Logger.Level.WARNING,
                        "--events " + pattern + " matched no event. It takes a whole name, or prefix:*.");
            }
        }
    }

    private void add(EventView event) {
        entries.add(ObservedEvent.of(event));
    }

    private static boolean covers(String wider, String pattern) {
        return !wider.equals(pattern)
                && wider.endsWith("*")
                && pattern.startsWith(wider.substring(0, wider.length() - 1));
    }
}
