package dev.colonnade.steering;

import dev.colonnade.ecs.Component;

/**
 * Keeps an {@link Agent} away from the others that have this component, and makes it pass them on its right. A scene
 * entity that is no agent is avoided, and not pushed.
 *
 * @param distance in metres between their positions, within which others push it
 * @param strength how much that counts against where it wants to go. At 1, one neighbour at 0.6 of the distance pushes
 *     about as hard as its goal pulls.
 */
@Component
public record Separation(float distance, float strength) {
    public static final Separation DEFAULTS = new Separation(1, 1);
}
