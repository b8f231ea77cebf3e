package dev.colonnade.gameplay.story.internal.config;

import dev.colonnade.gameplay.internal.config.GameSection;
import dev.colonnade.gameplay.story.StoryEvents;
import dev.colonnade.level.config.Located;
import java.util.List;
import java.util.Optional;

/**
 * A game's variables, beats and pages.
 *
 * @param events the names of the {@linkplain StoryEvents.StoryEvent story events} that the game emits itself
 */
public record StoryConfig(List<Variable> variables, List<Located> events, List<Beat> beats, List<ObjectPages> pages)
        implements GameSection {
    public static final StoryConfig EMPTY = new StoryConfig(List.of(), List.of(), List.of(), List.of());

    public StoryConfig {
        variables = List.copyOf(variables);
        events = List.copyOf(events);
        beats = List.copyOf(beats);
        pages = List.copyOf(pages);
    }

    public Optional<Variable> variable(String name) {
        return variables.stream()
                .filter(each -> each.name().value().equals(name))
                .findFirst();
    }
}
