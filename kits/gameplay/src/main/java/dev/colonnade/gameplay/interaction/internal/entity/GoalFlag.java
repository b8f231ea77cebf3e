package dev.colonnade.gameplay.interaction.internal.entity;

import dev.colonnade.ecs.State;
import dev.colonnade.gameplay.entity.Zone;
import dev.colonnade.gameplay.script.Verb;

/**
 * Makes a {@link Zone} the level's goal.
 *
 * @param goalZone whether the first player inside runs {@link Verb#NEXT}. It is then set to false.
 */
@State
public record GoalFlag(boolean goalZone) {}
