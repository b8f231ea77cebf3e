package dev.colonnade.scene;

import dev.colonnade.ecs.Component;

/** An entity's transform after the latest step. */
@Component(derived = true, saved = false)
record WorldTransform(Affine matrix) {}
