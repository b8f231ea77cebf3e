package dev.colonnade.gameplay.language.internal;

import dev.colonnade.gameplay.internal.Texts;
import dev.colonnade.gameplay.internal.check.Checker;
import dev.colonnade.gameplay.script.Script;
import dev.colonnade.gameplay.script.Verb;
import dev.colonnade.gameplay.text.TextLine;
import dev.colonnade.level.config.LevelConfig;
import dev.colonnade.yaml.YamlEntry;
import dev.colonnade.yaml.YamlValue;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Gathers all that a game says to its player. */
public final class GameLines {
    private GameLines() {}

    /** The noted lines, the notices of scripts, the labels of the levels' objects, and last the kit's own words. */
    public static List<TextLine> all(Checker checked) {
        Stream<TextLine> notices = checked.notes(Script.Line.class).stream()
                .filter(line -> line.action().verb() == Verb.NOTIFY)
                .map(line -> Texts.line(line.action().value(), "a notice", line.source()));
        return Stream.of(
                        checked.notes(TextLine.class).stream(),
                        notices,
                        checked.levels().stream().flatMap(GameLines::labels),
                        KitWords.lines())
                .flatMap(Function.identity())
                .filter(line -> !line.source().isBlank())
                .toList();
    }

    private static Stream<TextLine> labels(LevelConfig level) {
        return level.definitions().stream()
                .flatMap(definition -> definition
                        .configData()
                        .read(config -> members(config, "interactable")
                                .flatMap(use -> members(use, "label"))
                                .filter(label -> !label.isMap() && !label.isList())
                                .map(label -> Texts.line(
                                        label.text(""), "a prompt in the level " + level.name(), label.position()))
                                .toList())
                        .stream());
    }

    /** A value of the wrong shape is left to the level's load. */
    private static Stream<YamlValue> members(YamlValue map, String key) {
        return map.isMap()
                ? map.entries().stream()
                        .filter(entry -> entry.key().equals(key))
                        .map(YamlEntry::value)
                : Stream.empty();
    }
}
