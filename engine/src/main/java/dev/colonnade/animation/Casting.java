package dev.colonnade.animation;

import dev.colonnade.ecs.Component;

/** Which of the {@link Casts} an entity's mesh had when the step began, or 0 if it had none. */
@Component(derived = true, saved = false)
public record Casting(int number) {}
