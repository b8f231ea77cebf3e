package dev.colonnade.gameplay.quest.internal;

import dev.colonnade.gameplay.internal.Texts;
import dev.colonnade.gameplay.internal.check.Checker;
import dev.colonnade.gameplay.internal.check.Placements;
import dev.colonnade.gameplay.quest.internal.config.QuestGoal;
import dev.colonnade.gameplay.text.TextLine;
import dev.colonnade.level.config.EntityDefinition;
import dev.colonnade.level.config.Located;
import dev.colonnade.level.config.SpawnGroupConfig;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Makes words for the goals that were given none. */
record GoalLabels(Placements placed) {
    static final String NAME = "{name}";

    TextLine label(QuestGoal goal) {
        if (!goal.label().source().isEmpty()) {
            return goal.label();
        }
        return line(
                goal,
                switch (goal.kind()) {
                    case TALK -> "Talk to " + NAME;
                    case DEFEAT -> "Defeat " + NAME;
                    case COLLECT -> "Collect " + NAME;
                    case REACH -> "Reach " + NAME;
                    case HERD -> "Herd " + NAME;
                    case VALUE -> capitalized(new ValueWords(GoalLabels::inWords).of(goal.condition()));
                });
    }

    /** The display name of its object, group or area, or else the ID in words. */
    TextLine target(QuestGoal goal) {
        String id = Stream.of(goal.model(), goal.group(), goal.area())
                .filter(Objects::nonNull)
                .map(Located::value)
                .findFirst()
                .orElse("");
        Stream<EntityDefinition> groups = placed.levels().stream()
                .flatMap(level -> Optional.ofNullable(level.spawnGroups().get(id)).stream())
                .map(SpawnGroupConfig::definition);
        return line(
                goal,
                Stream.concat(placed.withId(id).stream(), groups)
                        .flatMap(definition -> definition.displayName().stream())
                        .findFirst()
                        .orElse(capitalized(inWords(id))));
    }

    /** Notes the words that are made, so that they are exported. */
    void check(QuestGoal goal, Checker checker) {
        checker.check(label(goal));
        if (label(goal).source().contains(NAME)) {
            checker.check(target(goal));
        }
    }

    private static TextLine line(QuestGoal goal, String words) {
        return Texts.line(words, "the words of a goal", goal.label().position());
    }

    private static String inWords(String id) {
        return id.replaceAll("(?<=\\p{Ll})(?=\\p{Lu})|[_-]", " ").toLowerCase(Locale.ROOT);
    }

    private static String capitalized(String words) {
        return words.isEmpty() ? "" : words.substring(0, 1).toUpperCase(Locale.ROOT) + words.substring(1);
    }
}
