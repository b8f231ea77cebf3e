package dev.colonnade.physics.body;

import dev.colonnade.ecs.Json;
import dev.colonnade.ecs.State;

/**
 * Asks for an entity's collider to be drawn. Physics never reads it. Every body has the field, so that giving it a value
 * moves no row and leaves the order of everything as it is.
 *
 * @param debugCollider null or false for no lines, or what a level's {@code debugCollider} takes
 */
@State
public record ShownCollider(Json debugCollider) {
    public static final ShownCollider DEFAULTS = new ShownCollider(Json.NULL);
}
