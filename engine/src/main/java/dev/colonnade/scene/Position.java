package dev.colonnade.scene;

import dev.colonnade.ecs.Component;

/** Where an entity is, in metres from its parent or the {@link WorldOrigin}. */
@Component
public record Position(float x, float y, float z) {}
