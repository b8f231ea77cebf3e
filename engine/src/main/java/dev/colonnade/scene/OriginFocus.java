package dev.colonnade.scene;

import dev.colonnade.ecs.Component;

/** Marks the scene entity, such as the player, that the {@link WorldOrigin} of a large world stays near. Of several, the oldest counts. */
@Component
public record OriginFocus() {}
