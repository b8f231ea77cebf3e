package dev.colonnade.scene.internal.column;

import dev.colonnade.ecs.Component;

/**
 * What the last update of the world transforms found.
 *
 * @param shown whether the entity and all its ancestors are visible
 * @param placed whether the entity was there for it
 */
@Component(derived = true, saved = false)
public record Presence(boolean shown, boolean placed) {}
