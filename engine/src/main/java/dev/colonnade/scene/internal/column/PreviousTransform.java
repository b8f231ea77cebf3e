package dev.colonnade.scene.internal.column;

import dev.colonnade.ecs.Component;

/** An entity's transform after the step before the latest. */
@Component(derived = true, saved = false)
public record PreviousTransform(Affine matrix) {}
