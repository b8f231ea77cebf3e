package dev.colonnade.animation.internal.base;

import dev.colonnade.ecs.Component;

/** The number of the rig that an entity's mesh had when the step began, or 0 if it had none. */
@Component(derived = true, saved = false)
public record Casting(int number) {}
