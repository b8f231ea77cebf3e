package dev.colonnade.gameplay.combat;

import dev.colonnade.ecs.State;

/**
 * How a {@link Collapsing} entity is seen to die.
 *
 * @param deathAnimation the role or clip whose last pose it keeps, or empty
 */
@State
public record Collapse(String deathAnimation) {}
