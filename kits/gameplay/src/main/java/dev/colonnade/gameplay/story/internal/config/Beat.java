package dev.colonnade.gameplay.story.internal.config;

import dev.colonnade.gameplay.condition.internal.Condition;
import dev.colonnade.gameplay.internal.Amounts;
import dev.colonnade.gameplay.script.Script;
import dev.colonnade.gameplay.story.StoryEvents;
import dev.colonnade.gameplay.story.StoryScope;
import dev.colonnade.level.config.Located;
import org.jspecify.annotations.Nullable;

/**
 * Actions that answer a {@link StoryEvents.StoryEvent}, with its actor as theirs and its object as their own.
 *
 * @param subject the only one that it listens for, or null for any
 * @param who the ID of the only actor that it listens for, or {@link #ANYONE}. With null, an area's events count for players alone.
 * @param everySeconds the period of a timer, and otherwise 0
 * @param scope whether {@code once}, the cooldown and an event that has no actor are the world's or each player's
 */
public record Beat(
        Located id,
        Located event,
        @Nullable Located subject,
        @Nullable Located who,
        float everySeconds,
        Condition condition,
        Script actions,
        boolean once,
        float cooldownSeconds,
        StoryScope scope) {
    public static final String ANYONE = "anyone";

    public Beat {
        Amounts.notNegative("A beat's period", everySeconds);
        Amounts.notNegative("A beat's cooldown", cooldownSeconds);
    }

    public String name() {
        return id.value();
    }
}
