package dev.colonnade.world.water;

import dev.colonnade.ecs.Component;

/**
 * Has the kit keep track of whether a scene entity is under water. A child goes by the place of its family's root.
 *
 * @param height of the point that counts, such as its mouth, above its position
 */
@Component
public record Submersible(float height, boolean isUnderwater) {}
