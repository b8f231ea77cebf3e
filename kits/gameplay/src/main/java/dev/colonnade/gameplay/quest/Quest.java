package dev.colonnade.gameplay.quest;

import dev.colonnade.asset.SourcePosition;
import dev.colonnade.gameplay.condition.Condition;
import dev.colonnade.gameplay.data.Checker;
import dev.colonnade.gameplay.data.NameKind;
import dev.colonnade.gameplay.script.GameAction;
import dev.colonnade.gameplay.script.Script;
import dev.colonnade.gameplay.story.StoryScope;
import dev.colonnade.gameplay.text.TextLine;
import dev.colonnade.level.config.Located;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Stages that a player, or the whole world, goes through.
 *
 * @param stages which it keeps in the order of their numbers
 * @param failIf what fails it while it is active, or null
 */
public record Quest(
        Located id,
        TextLine title,
        StoryScope scope,
        List<QuestStage> stages,
        Script onComplete,
        Script onFail,
        @Nullable Condition failIf) {
    public Quest {
        stages = stages.stream().sorted(Comparator.comparingInt(QuestStage::n)).toList();
    }

    /** One of each player's own. */
    public static Quest of(String id, String title, QuestStage... stages) {
        return new Quest(
                Located.of(id),
                TextLine.of("quests." + id, title),
                StoryScope.PLAYER,
                List.of(stages),
                Script.NONE,
                Script.NONE,
                null);
    }

    public Quest onComplete(GameAction... actions) {
        return new Quest(id, title, scope, stages, Script.of(actions), onFail, failIf);
    }

    public String name() {
        return id.value();
    }

    /** The stage with a number, or null. */
    public @Nullable QuestStage stage(int n) {
        for (int i = 0; i < stages.size(); i++) {
            if (stages.get(i).n() == n) {
                return stages.get(i);
            }
        }
        return null;
    }

    /** Where it goes when a stage's goals are done: to that one's {@code next}, or else the next number. Empty if it completes. */
    public Optional<QuestStage> after(QuestStage stage) {
        return stages.stream()
                .filter(each -> stage.next() > 0 ? each.n() == stage.next() : each.n() > stage.n())
                .findFirst();
    }

    /** The first stage that ends it so. */
    public Optional<QuestStage> ending(QuestStatus status) {
        return stages.stream().filter(each -> each.ends() == status).findFirst();
    }

    void check(Checker checker) {
        checker.declare(NameKind.QUEST, id);
        title.check(checker);
        onComplete.check(checker);
        onFail.check(checker);
        if (failIf != null) {
            failIf.check(checker);
        }
        if (stages.isEmpty() || scope == StoryScope.OBJECT) {
            refuse(stages.isEmpty() ? "needs a stage" : "must have the scope player or world", id.source(), checker);
        }
        Set<Integer> numbers = new HashSet<>();
        for (QuestStage stage : stages) {
            SourcePosition where = stage.journal().position();
            stage.journal().check(checker);
            stage.goals().forEach(goal -> goal.check(checker));
            if (!numbers.add(stage.n())) {
                refuse("has two stages " + stage.n(), where, checker);
            }
            if (stage.ends() != QuestStatus.ACTIVE
                    && (stage.next() > 0 || !stage.goals().isEmpty())) {
                refuse("ends at stage " + stage.n() + ", which so can have no 'goals' or 'next'", where, checker);
            } else if (stage.next() > 0) {
                checkStage(stage.next(), where, checker);
            }
        }
    }

    void checkStage(int n, SourcePosition where, Checker checker) {
        if (stage(n) == null) {
            checker.error(
                    "unknownStage",
                    where,
                    "the quest '%s' has no stage %d, only %s"
                            .formatted(
                                    name(),
                                    n,
                                    stages.stream().map(QuestStage::n).toList()));
        }
    }

    private void refuse(String problem, SourcePosition where, Checker checker) {
        checker.error("badQuest", where, "the quest '" + name() + "' " + problem);
    }
}
