package dev.colonnade.gameplay.player.internal.entity;

import dev.colonnade.ecs.Component;

/**
 * Tells when a player has been carried to another simulation. It is apart from its {@link LocomotionState}, which is the same in any. Do not write it.
 *
 * @param level a hash of the name of the level that it was last in
 * @param nextTick the step that it is due for there
 */
@Component
public record LastLevel(int level, long nextTick) {}
