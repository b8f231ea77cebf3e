package dev.colonnade.scene;

import dev.colonnade.ecs.Component;

/**
 * Set it when moving an entity, and the next frame shows the entity and its descendants in their new place, not on the way
 * there. Only write it: it is no part of the state, and an engine that draws clears it.
 */
@Component(derived = true, saved = false)
public record Teleport(boolean pending) {
    public static final Teleport NOW = new Teleport(true);

    /** A new entity comes from nowhere. */
    public static final Teleport DEFAULTS = NOW;
}
