package dev.colonnade.gameplay.quest.internal.config;

import dev.colonnade.gameplay.condition.internal.Condition;
import dev.colonnade.gameplay.internal.Amounts;
import dev.colonnade.level.config.Located;
import org.jspecify.annotations.Nullable;

/**
 * A goal that a level sets all its players together, from its start.
 *
 * @param optional whether the level's objectives can be complete without it
 * @param withinSeconds after which it fails, or 0 for no limit
 * @param failIf what fails it, or null
 */
public record Objective(
        Located id,
        QuestGoal goal,
        boolean optional,
        float withinSeconds,
        @Nullable Condition failIf) {
    public Objective {
        Amounts.notNegative("An objective's time", withinSeconds);
    }

    public String name() {
        return id.value();
    }
}
