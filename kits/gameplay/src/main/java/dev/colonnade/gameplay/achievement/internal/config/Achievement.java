package dev.colonnade.gameplay.achievement.internal.config;

import dev.colonnade.gameplay.achievement.Achievements;
import dev.colonnade.gameplay.condition.internal.Condition;
import dev.colonnade.gameplay.stats.Stats;
import dev.colonnade.gameplay.text.TextLine;
import dev.colonnade.level.config.Located;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Something to achieve, by {@linkplain StoryEvents.StoryEvent story events}.
 *
 * @param trigger null for one that only {@link Achievements#unlock} gives
 * @param count how many events it takes
 * @param hidden whether lists keep its words back until it is unlocked
 * @param unlocks the slots of the flow that it opens
 */
public record Achievement(
        Located id,
        TextLine title,
        TextLine description,
        @Nullable Trigger trigger,
        int count,
        boolean hidden,
        List<Located> unlocks) {
    /**
     * The events that count.
     *
     * @param subject the only one, or null for any
     * @param group the {@linkplain Stats#group group} that the event's object must be in, or empty
     * @param byAnyone whether what others do counts for the player too
     * @param addsAmounts whether an event counts as its amount, and not as 1
     */
    public record Trigger(
            Located event,
            @Nullable Located subject,
            String group,
            Condition condition,
            boolean byAnyone,
            boolean addsAmounts) {}

    public Achievement {
        unlocks = List.copyOf(unlocks);
        if (count < 1) {
            throw new IllegalArgumentException(
                    "The count of the achievement '" + id.value() + "' must be 1 or more, not " + count);
        }
    }

    public String name() {
        return id.value();
    }
}
