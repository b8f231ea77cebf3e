package dev.colonnade.scene.internal.column;

import dev.colonnade.ecs.Component;

/** An entity's transform after the latest step. */
@Component(derived = true, saved = false)
public record WorldTransform(Affine matrix) {}
