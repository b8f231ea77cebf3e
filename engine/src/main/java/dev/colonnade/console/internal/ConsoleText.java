package dev.colonnade.console.internal;

import dev.colonnade.ecs.Json;
import dev.colonnade.observe.EntityState;
import dev.colonnade.observe.ObservedEvent;
import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** How the console prints things. A game's own text is quoted where it could be taken for more words or lines. */
final class ConsoleText {
    private ConsoleText() {}

    static String brief(EntityState entity) {
        Json tags = entity.state().get("tags");
        Stream<String> marked = tags.value() == null
                ? Stream.empty()
                : tags.asList().stream().map(tag -> "#" + word(String.valueOf(tag)));
        return Stream.concat(Stream.of(word(entity.id()), word(entity.name())), marked)
                .collect(Collectors.joining(" "));
    }

    static String full(EntityState entity) {
        return word(entity.id()) + " " + word(entity.name())
                + entity.state().asMap().keySet().stream()
                        .map(field -> "\n  " + field + ": " + entity.state().get(field))
                        .collect(Collectors.joining());
    }

    static String of(ObservedEvent event) {
        return "tick " + event.tick() + " " + word(event.type())
                + event.senderId().map(id -> " from " + word(id)).orElse("")
                + event.targetId().map(id -> " to " + word(id)).orElse("")
                + " " + event.payload();
    }

    static String of(Map<String, Duration> times) {
        return times.entrySet().stream()
                .map(time -> String.format(
                        Locale.ROOT, "%9.3f ms  %s", time.getValue().toNanos() / 1e6, time.getKey()))
                .collect(Collectors.joining("\n"));
    }

    /** As a command would take it. */
    static String word(String text) {
        return text.matches("[^\\s\\p{Cc}\"#]+") ? text : Json.of(text).toString();
    }
}
