package dev.colonnade.gameplay.internal.read;

import dev.colonnade.gameplay.internal.story.KitEvent;
import dev.colonnade.gameplay.story.StoryScope;
import dev.colonnade.gameplay.story.VariableValue;
import dev.colonnade.gameplay.story.internal.config.Beat;
import dev.colonnade.gameplay.story.internal.config.ObjectPages;
import dev.colonnade.gameplay.story.internal.config.Page;
import dev.colonnade.gameplay.story.internal.config.StoryConfig;
import dev.colonnade.gameplay.story.internal.config.Variable;
import dev.colonnade.level.config.Located;
import dev.colonnade.yaml.YamlMap;
import dev.colonnade.yaml.YamlValue;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The keys {@code variables}, {@code events}, {@code beats} and {@code pages} of {@code story}. */
final class StoryReader {
    private StoryReader() {}

    static StoryConfig read(YamlMap story) {
        return new StoryConfig(
                Values.named(story.get("variables"), StoryReader::variable),
                Values.list(story.get("events"), Located::read),
                Values.named(story.get("beats"), StoryReader::beat),
                Values.named(
                        story.get("pages"), (id, pages) -> new ObjectPages(id, Values.list(pages, StoryReader::page))));
    }

    private static Variable variable(Located name, YamlValue value) {
        YamlMap keys = value.map();
        YamlValue initial = keys.get("initial");
        VariableValue first = switch (Values.choice(keys.get("type"), VariableValue.Type.FLAG)) {
            case FLAG -> VariableValue.of(initial.flag(false));
            case NUMBER -> VariableValue.of(initial.isPresent() ? initial.preciseNumber() : 0);
            case TEXT -> VariableValue.of(initial.text(""));
        };
        return new Variable(name, Values.choice(keys.get("scope"), StoryScope.PLAYER), first);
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
                Values.choice(keys.get("scope"), StoryScope.WORLD));
    }

    /** What an event must be about, under the event's own word for it or else under {@code subject}. */
    static @Nullable Located subject(Located event, YamlMap keys) {
        // An unknown event may be a misspelt one, which its filter's key should not hide.
        Stream<KitEvent> meant =
                KitEvent.named(event.value()).map(Stream::of).orElseGet(() -> Stream.of(KitEvent.values()));
        String key =
                meant.map(KitEvent::subjectKey).filter(keys::has).findFirst().orElse("subject");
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
