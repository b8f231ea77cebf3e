package dev.colonnade.gameplay.story;

import dev.colonnade.gameplay.condition.Condition;
import dev.colonnade.gameplay.internal.Amounts;
import dev.colonnade.gameplay.internal.story.KitEvent;
import dev.colonnade.gameplay.script.GameAction;
import dev.colonnade.gameplay.script.Script;
import dev.colonnade.level.config.Located;
import org.jspecify.annotations.Nullable;

/**
 * Actions that answer a {@link StoryEvents.StoryEvent}, with its actor as theirs and its object as their own. Start with {@link #on}.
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

    public static Beat on(String id, String event, GameAction... actions) {
        return new Beat(
                Located.of(id),
                Located.of(event),
                null,
                null,
                0,
                Condition.always(),
                Script.of(actions),
                false,
                0,
                StoryScope.WORLD);
    }

    public static Beat every(String id, float seconds, GameAction... actions) {
        return new Beat(
                Located.of(id),
                Located.of(KitEvent.TIMER.event()),
                null,
                null,
                seconds,
                Condition.always(),
                Script.of(actions),
                false,
                0,
                StoryScope.WORLD);
    }

    public Beat withSubject(String name) {
        return new Beat(
                id, event, Located.of(name), who, everySeconds, condition, actions, once, cooldownSeconds, scope);
    }

    public Beat withCondition(Condition test) {
        return new Beat(id, event, subject, who, everySeconds, test, actions, once, cooldownSeconds, scope);
    }

    public Beat withOnce(boolean value) {
        return new Beat(id, event, subject, who, everySeconds, condition, actions, value, cooldownSeconds, scope);
    }

    public String name() {
        return id.value();
    }
}
