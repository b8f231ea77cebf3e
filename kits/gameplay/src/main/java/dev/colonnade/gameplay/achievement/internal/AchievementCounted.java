package dev.colonnade.gameplay.achievement.internal;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.EntityRef;
import dev.colonnade.ecs.event.Event;

/**
 * A story event counts towards an achievement, unlocked or not.
 *
 * @param player for whom, or {@link Entities#NONE} in a level that has none
 */
@Event("achievement:counted")
record AchievementCounted(String achievement, @EntityRef long player, float amount) {}
