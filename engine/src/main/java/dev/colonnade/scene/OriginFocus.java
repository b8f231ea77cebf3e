package dev.colonnade.scene;

import dev.colonnade.ecs.Component;

/** Marks the scene entity, such as the player, that the origin of a {@link LargeWorld} stays near. Of several, the oldest counts. */
@Component
public record OriginFocus() {}
