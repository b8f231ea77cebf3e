package dev.colonnade.gameplay.achievement.internal;

import static java.util.Objects.requireNonNull;

import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Query;
import dev.colonnade.ecs.Reads;
import dev.colonnade.ecs.Schedule;
import dev.colonnade.ecs.With;
import dev.colonnade.gameplay.achievement.internal.config.Achievement;
import dev.colonnade.gameplay.achievement.internal.config.AchievementConfig;
import dev.colonnade.gameplay.actor.Player;
import dev.colonnade.gameplay.condition.internal.Conditions;
import dev.colonnade.gameplay.internal.story.KitEvent;
import dev.colonnade.gameplay.stats.StatsLookup;
import dev.colonnade.gameplay.story.StoryEventEvents;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Matches story events with achievements. It keeps nothing and reads no profile, so every machine's simulation does the same. */
interface AchievementSystems {
    /** The achievements by the name of their event. */
    record Listeners(Map<String, List<Achievement>> byEvent) {
        static Listeners of(AchievementConfig plan) {
            return new Listeners(plan.achievements().stream()
                    .filter(achievement -> achievement.trigger() != null)
                    .collect(Collectors.groupingBy(achievement ->
                            requireNonNull(achievement.trigger()).event().value())));
        }
    }

    /** It comes last, so that it has the events of a level's final step. */
    @EachStep
    @Schedule(afterEvents = true)
    static void countEvents(
            StoryEventEvents events,
            @With(Player.class) Query players,
            StatsLookup stats,
            @Reads Conditions facts,
            @Reads Listeners listeners,
            AchievementCountedEmitter counted) {
        for (int i = 0; i < events.eventCount(); i++) {
            for (Achievement achievement : listeners.byEvent().getOrDefault(events.name(i), List.of())) {
                Achievement.Trigger trigger = requireNonNull(achievement.trigger());
                long object = events.object(i);
                float amount = trigger.addsAmounts() ? events.amount(i) : 1;
                if (!(amount > 0)
                        || (trigger.subject() != null
                                && !trigger.subject().value().equals(events.subject(i)))
                        || (!trigger.group().isEmpty()
                                && !(stats.has(object) && stats.group(object).equals(trigger.group())))) {
                    continue;
                }
                boolean isForAll =
                        trigger.byAnyone() || (events.actor(i) == Entities.NONE && !needsDoer(events.name(i)));
                for (int k = 0; k < Math.max(1, players.size()); k++) {
                    long player = players.isEmpty() ? Entities.NONE : players.get(k);
                    if ((isForAll || (player != Entities.NONE && player == events.actor(i)))
                            && facts.holds(trigger.condition(), player, object)) {
                        counted.emit(achievement.name(), player, amount);
                    }
                }
            }
        }
    }

    /** What a fall kills, no player has killed. */
    private static boolean needsDoer(String event) {
        return event.equals(KitEvent.HIT.event()) || event.equals(KitEvent.DEATH.event());
    }
}
