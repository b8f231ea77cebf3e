package dev.colonnade.gameplay.story;

import dev.colonnade.gameplay.condition.Comparison;
import dev.colonnade.gameplay.condition.Fact;
import dev.colonnade.gameplay.data.Checker;
import dev.colonnade.gameplay.data.GameSection;
import dev.colonnade.gameplay.data.NameKind;
import dev.colonnade.gameplay.internal.story.KitEvent;
import dev.colonnade.gameplay.script.Script;
import dev.colonnade.gameplay.script.Verb;
import dev.colonnade.level.config.Located;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A game's variables, beats and pages.
 *
 * @param events the names of the {@linkplain StoryEvent story events} that the game emits itself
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

    @Override
    public void check(Checker checker) {
        Stream.of(KitEvent.values()).forEach(known -> checker.allow(NameKind.EVENT, Located.of(known.event())));
        events.forEach(name -> checker.allow(NameKind.EVENT, name));
        variables.forEach(variable -> variable.check(checker));
        beats.forEach(beat -> beat.check(checker));
        pages.forEach(object -> object.check(checker));
    }

    @Override
    public void checkWhole(Checker checker) {
        for (Script.Line line : checker.notes(Script.Line.class)) {
            if (line.action().verb() == Verb.SET || line.action().verb() == Verb.ADD) {
                variable(line.action().name()).ifPresent(variable -> variable.check(line, checker));
            }
        }
        for (Comparison test : checker.notes(Comparison.class)) {
            if (test.fact().kind() == Fact.Kind.VARIABLE) {
                variable(test.fact().name()).ifPresent(variable -> variable.check(test, checker));
            }
        }
    }

    private static <T> List<T> plus(List<T> list, T added) {
        return Stream.concat(list.stream(), Stream.of(added)).toList();
    }
}
