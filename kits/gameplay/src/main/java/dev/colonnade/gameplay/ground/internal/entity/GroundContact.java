package dev.colonnade.gameplay.ground.internal.entity;

import dev.colonnade.ecs.State;
import dev.colonnade.gameplay.ground.GroundType;
import org.jspecify.annotations.Nullable;

/**
 * How an entity and the ground bear on each other.
 *
 * @param ground what it is made of underfoot, or null to judge by its name
 * @param cloudPlatform whether characters jump through its body from below, and stand on it from above
 * @param snapY whether it is put on the ground in the step after its spawn, with the lowest point of its mesh
 */
@State
public record GroundContact(@Nullable GroundType ground, boolean cloudPlatform, boolean snapY) {}
