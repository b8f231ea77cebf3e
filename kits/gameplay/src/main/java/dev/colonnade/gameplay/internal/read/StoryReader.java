package dev.colonnade.gameplay.internal.read;

import dev.colonnade.gameplay.internal.story.Happening;
import dev.colonnade.gameplay.story.Beat;
import dev.colonnade.gameplay.story.Page;
import dev.colonnade.gameplay.story.Pages;
import dev.colonnade.gameplay.story.Scope;
import dev.colonnade.gameplay.story.StoryPlan;
import dev.colonnade.gameplay.story.Value;
import dev.colonnade.gameplay.story.Variable;
import dev.colonnade.level.config.Located;
import dev.colonnade.yaml.YamlMap;
import dev.colonnade.yaml.YamlValue;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The keys {@code variables}, {@code events}, {@code beats} and {@code pages} of {@code story}. */
final class StoryReader {
    private StoryReader() {}

    static StoryPlan read(YamlMap story) {
        return new StoryPlan(
                Values.named(story.get("variables"), StoryReader::variable),
                Values.list(story.get("events"), Located::read),
                Values.named(story.get("beats"), StoryReader::beat),
                Values.named(story.get("pages"), (id, pages) -> new Pages(id, Values.list(pages, StoryReader::page))));
    }

    private static Variable variable(Located name, YamlValue value) {
        YamlMap keys = value.map();
        YamlValue initial = keys.get("initial");
        Value first = switch (Values.choice(keys.get("type"), Value.Type.FLAG)) {
            case FLAG -> Value.of(initial.flag(false));
            case NUMBER -> Value.of(initial.isPresent() ? initial.preciseNumber() : 0);
            case TEXT -> Value.of(initial.text(""));
        };
        return new Variable(name, Values.choice(keys.get("scope"), Scope.PLAYER), first);
    }

    private static Beat beat(Located id, YamlValue value) {
        YamlMap keys = value.map();
        Located event = Located.read(keys.get("on"));
        return new Beat(
                id,
                event,
                subject(event, keys),
                keys.get("who").text("").isBlank() ? null : Located.read(keys.get("who")),
                Values.positive(keys.get("every"), 0),
                ConditionReader.read(keys.get("if")),
                ScriptReader.script(keys.get("actions")),
                keys.get("once").flag(false),
                Values.notNegative(keys.get("cooldown"), 0),
                Values.choice(keys.get("scope"), Scope.WORLD));
    }

    /** What an event must be about, under the event's own word for it or else under {@code subject}. */
    static @Nullable Located subject(Located event, YamlMap keys) {
        // An unknown event may be a misspelt one, which its filter's key should not hide.
        Stream<Happening> meant =
                Happening.named(event.value()).map(Stream::of).orElseGet(() -> Stream.of(Happening.values()));
        String key =
                meant.map(Happening::subjectKey).filter(keys::has).findFirst().orElse("subject");
        return Values.optional(keys.get(key), Located::read);
    }

    private static Page page(YamlValue value) {
        YamlMap keys = value.map();
        return new Page(
                ConditionReader.read(keys.get("if")),
                Values.optional(keys.get("says"), Located::read),
                keys.get("plays").text(""),
                keys.get("visible").flag(true),
                ScriptReader.script(keys.get("use")),
                value.position());
    }
}
