package dev.colonnade.gameplay.quest.internal;

import dev.colonnade.asset.SourcePosition;
import dev.colonnade.gameplay.condition.internal.Comparison;
import dev.colonnade.gameplay.condition.internal.Fact;
import dev.colonnade.gameplay.data.NameKind;
import dev.colonnade.gameplay.internal.check.Checker;
import dev.colonnade.gameplay.quest.QuestStatus;
import dev.colonnade.gameplay.quest.internal.config.LevelObjectives;
import dev.colonnade.gameplay.quest.internal.config.Objective;
import dev.colonnade.gameplay.quest.internal.config.Quest;
import dev.colonnade.gameplay.quest.internal.config.QuestConfig;
import dev.colonnade.gameplay.quest.internal.config.QuestStage;
import dev.colonnade.gameplay.script.GameAction;
import dev.colonnade.gameplay.script.Script;
import dev.colonnade.gameplay.script.Verb;
import dev.colonnade.gameplay.story.StoryScope;
import dev.colonnade.yaml.Spelling;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Checks a game's quests and objectives, and what scripts and conditions ask of them. */
public final class QuestCheck {
    private QuestCheck() {}

    private static final List<String> STATUSES =
            Stream.of(QuestStatus.values()).map(Spelling::of).toList();

    public static void check(QuestConfig config, Checker checker) {
        config.quests().forEach(quest -> check(quest, checker));
        config.objectives().forEach(level -> check(level, checker));
    }

    public static void checkWhole(QuestConfig config, Checker checker) {
        for (Script.Line line : checker.notes(Script.Line.class)) {
            GameAction action = line.action();
            if (action.verb() == Verb.SET_STAGE) {
                config.find(action.name())
                        .ifPresent(
                                quest -> checkStage(quest, QuestBook.stageOf(action.number()), line.source(), checker));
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

    private static void check(Quest quest, Checker checker) {
        checker.declare(NameKind.QUEST, quest.id());
        checker.check(quest.title());
        checker.check(quest.onComplete());
        checker.check(quest.onFail());
        if (quest.failIf() != null) {
            checker.check(quest.failIf());
        }
        if (quest.stages().isEmpty() || quest.scope() == StoryScope.OBJECT) {
            refuse(
                    quest,
                    quest.stages().isEmpty() ? "needs a stage" : "must have the scope player or world",
                    quest.id().source(),
                    checker);
        }
        Set<Integer> numbers = new HashSet<>();
        for (QuestStage stage : quest.stages()) {
            SourcePosition where = stage.journal().position();
            checker.check(stage.journal());
            stage.goals().forEach(goal -> GoalCheck.check(goal, checker));
            if (!numbers.add(stage.n())) {
                refuse(quest, "has two stages " + stage.n(), where, checker);
            }
            if (stage.ends() != QuestStatus.ACTIVE
                    && (stage.next() > 0 || !stage.goals().isEmpty())) {
                refuse(
                        quest,
                        "ends at stage " + stage.n() + ", which so can have no 'goals' or 'next'",
                        where,
                        checker);
            } else if (stage.next() > 0) {
                checkStage(quest, stage.next(), where, checker);
            }
        }
    }

    private static void checkStage(Quest quest, int n, SourcePosition where, Checker checker) {
        if (quest.stage(n) == null) {
            checker.error(
                    "unknownStage",
                    where,
                    "the quest '%s' has no stage %d, only %s"
                            .formatted(
                                    quest.name(),
                                    n,
                                    quest.stages().stream().map(QuestStage::n).toList()));
        }
    }

    private static void refuse(Quest quest, String problem, SourcePosition where, Checker checker) {
        checker.error("badQuest", where, "the quest '" + quest.name() + "' " + problem);
    }

    private static void check(LevelObjectives level, Checker checker) {
        checker.refer(NameKind.LEVEL, level.level());
        checker.check(level.onComplete());
        checker.check(level.onFail());
        for (Objective objective : level.objectives()) {
            checker.allow(NameKind.OBJECTIVE, objective.id());
            GoalCheck.check(objective.goal(), checker);
            if (objective.failIf() != null) {
                checker.check(objective.failIf());
            }
        }
    }
}
