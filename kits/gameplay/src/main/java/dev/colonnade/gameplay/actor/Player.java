package dev.colonnade.gameplay.actor;

import dev.colonnade.ecs.Component;

/**
 * Marks the entity that a player controls.
 *
 * @param index the input router's number for that player
 */
@Component
public record Player(int index) {}
