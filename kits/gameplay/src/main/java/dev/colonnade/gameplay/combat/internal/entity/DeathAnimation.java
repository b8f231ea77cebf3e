package dev.colonnade.gameplay.combat.internal.entity;

import dev.colonnade.ecs.State;

/**
 * How a {@link DeathAnimationBehavior} entity is seen to die.
 *
 * @param deathAnimation the role or clip whose last pose it keeps, or empty
 */
@State
public record DeathAnimation(String deathAnimation) {}
