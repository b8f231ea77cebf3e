package dev.colonnade.scene;

import dev.colonnade.ecs.Component;

/** An entity's transform after the step before the latest. */
@Component(derived = true)
record PreviousTransform(Affine matrix) {}
