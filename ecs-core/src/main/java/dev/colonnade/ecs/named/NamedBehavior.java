package dev.colonnade.ecs.named;

import dev.colonnade.ecs.behavior.Behavior;

/** Gives an entity the field {@code displayName}, which starts empty. */
@Behavior
public final class NamedBehavior {
    static final DisplayName DEFAULTS = new DisplayName("");

    NamedBehavior() {}
}
