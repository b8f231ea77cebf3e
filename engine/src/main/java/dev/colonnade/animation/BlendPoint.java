package dev.colonnade.animation;

import dev.colonnade.ecs.Component;

/** Where an entity is among the clips of the blends that it plays. Without it, that is at zero. */
@Component
public record BlendPoint(float x, float y) {}
