package dev.colonnade.gameplay.player;

import dev.colonnade.ecs.Component;

/**
 * Which of the game's characters a player is, and so its mesh.
 *
 * @param character an ID, or empty for the first
 */
@Component("avatar")
public record PlayerAvatar(String character) {}
