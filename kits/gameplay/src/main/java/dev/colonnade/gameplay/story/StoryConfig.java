package dev.colonnade.gameplay.story;

import dev.colonnade.gameplay.data.GameSection;
import dev.colonnade.level.config.Located;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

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

    public StoryConfig with(Variable variable) {
        return new StoryConfig(plus(variables, variable), events, beats, pages);
    }

    public StoryConfig withEvent(String name) {
        return new StoryConfig(variables, plus(events, Located.of(name)), beats, pages);
    }

    public StoryConfig with(Beat beat) {
        return new StoryConfig(variables, events, plus(beats, beat), pages);
    }

    public StoryConfig with(ObjectPages object) {
        return new StoryConfig(variables, events, beats, plus(pages, object));
    }

    public Optional<Variable> variable(String name) {
        return variables.stream()
                .filter(each -> each.name().value().equals(name))
                .findFirst();
    }

    private static <T> List<T> plus(List<T> list, T added) {
        return Stream.concat(list.stream(), Stream.of(added)).toList();
    }
}
