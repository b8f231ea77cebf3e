package dev.colonnade.scene;

import dev.colonnade.ecs.Component;

/** An entity's transform after the step before the latest. */
@Component(derived = true, saved = false)
record PreviousTransform(Affine matrix) {}
