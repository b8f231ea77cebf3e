package dev.colonnade.gameplay.quest;

import dev.colonnade.gameplay.condition.Comparison;
import dev.colonnade.gameplay.condition.Fact;
import dev.colonnade.gameplay.data.Checker;
import dev.colonnade.gameplay.data.GameSection;
import dev.colonnade.gameplay.script.GameAction;
import dev.colonnade.gameplay.script.Script;
import dev.colonnade.gameplay.script.Verb;
import dev.colonnade.yaml.Spelling;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A game's quests, and the objectives of its levels. */
public record QuestConfig(List<Quest> quests, List<LevelObjectives> objectives) implements GameSection {
    public static final QuestConfig EMPTY = of();

    private static final List<String> STATUSES =
            Stream.of(QuestStatus.values()).map(Spelling::of).toList();

    public QuestConfig {
        quests = List.copyOf(quests);
        objectives = List.copyOf(objectives);
    }

    public static QuestConfig of(Quest... quests) {
        return new QuestConfig(List.of(quests), List.of());
    }

    public Optional<Quest> find(String id) {
        return quests.stream().filter(quest -> quest.name().equals(id)).findFirst();
    }

    @Override
    public void check(Checker checker) {
        quests.forEach(quest -> quest.check(checker));
        objectives.forEach(level -> level.check(checker));
    }

    @Override
    public void checkWhole(Checker checker) {
        for (Script.Line line : checker.notes(Script.Line.class)) {
            GameAction action = line.action();
            if (action.verb() == Verb.SET_STAGE) {
                find(action.name())
                        .ifPresent(quest -> quest.checkStage(stageOf(action.number()), line.source(), checker));
            }
        }
        for (Comparison test : checker.notes(Comparison.class)) {
            Fact.Kind kind = test.fact().kind();
            if (kind == Fact.Kind.STATUS && !STATUSES.contains(test.word())) {
                checker.error(
                        "wrongType",
                        test.source(),
                        "compare '%s' with a status. %s"
                                .formatted(test.fact(), Spelling.advice(test.word(), STATUSES)));
            } else if (kind == Fact.Kind.QUEST
                    && test.operator() != Comparison.Operator.HOLDS
                    && Double.isNaN(test.number())) {
                checker.error(
                        "wrongType",
                        test.source(),
                        "'%s' is the number of a stage. For a word, read 'status.%s'."
                                .formatted(test.fact(), test.fact().name()));
            }
        }
    }

    /** The stage that the value of a {@code setStage} means. */
    static int stageOf(float value) {
        return Float.isNaN(value) ? 1 : (int) value;
    }
}
