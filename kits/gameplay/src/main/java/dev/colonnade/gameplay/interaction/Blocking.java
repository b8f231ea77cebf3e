package dev.colonnade.gameplay.interaction;

import dev.colonnade.ecs.State;
import dev.colonnade.gameplay.entity.Obstacle;

/**
 * What an {@link Obstacle} stops while it is alive and not inert. Both may be written at any time.
 *
 * @param solid whether its body or character is in the world
 * @param npcBlocker whether it blocks the cells of the navigation grid under it
 */
@State
public record Blocking(boolean solid, boolean npcBlocker) {
    public static final Blocking DEFAULTS = new Blocking(true, false);
}
