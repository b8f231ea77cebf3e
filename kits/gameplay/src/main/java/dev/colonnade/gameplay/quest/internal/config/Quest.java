package dev.colonnade.gameplay.quest.internal.config;

import dev.colonnade.gameplay.condition.internal.Condition;
import dev.colonnade.gameplay.quest.QuestStatus;
import dev.colonnade.gameplay.script.Script;
import dev.colonnade.gameplay.story.StoryScope;
import dev.colonnade.gameplay.text.TextLine;
import dev.colonnade.level.config.Located;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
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
}
