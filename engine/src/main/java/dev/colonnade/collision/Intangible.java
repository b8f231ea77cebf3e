package dev.colonnade.collision;

import dev.colonnade.ecs.Component;

/**
 * While an entity has this component, its body, character or hitbox is out of the world from the next step on: nothing meets or
 * finds it, and physics does not move it. Its settings and its velocity stay for when the component is removed.
 */
@Component
public record Intangible() {}
