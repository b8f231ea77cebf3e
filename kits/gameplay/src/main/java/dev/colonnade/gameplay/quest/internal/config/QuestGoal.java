package dev.colonnade.gameplay.quest.internal.config;

import dev.colonnade.gameplay.condition.internal.Condition;
import dev.colonnade.gameplay.quest.GoalKind;
import dev.colonnade.gameplay.text.TextLine;
import dev.colonnade.level.config.Located;
import org.jspecify.annotations.Nullable;

/**
 * One thing to do, for a stage of a quest or as an objective.
 *
 * @param label its words, which are made from the goal if they are empty
 * @param model the ID of the object to talk to, defeat or herd
 * @param sameKind whether any entity of that object's class and model counts
 * @param group the spawn group whose members count
 * @param condition what a {@code value} goal waits for. Another kind counts only while it passes.
 */
public record QuestGoal(
        GoalKind kind,
        int count,
        TextLine label,
        @Nullable Located model,
        boolean sameKind,
        @Nullable Located group,
        @Nullable Located item,
        @Nullable Located area,
        Condition condition) {
    public QuestGoal {
        if (count < 1) {
            throw new IllegalArgumentException("A goal's count must be 1 or more, not " + count);
        }
    }
}
