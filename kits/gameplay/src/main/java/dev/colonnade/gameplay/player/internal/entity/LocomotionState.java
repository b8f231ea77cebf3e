package dev.colonnade.gameplay.player.internal.entity;

import dev.colonnade.ecs.Component;

/**
 * What a player's controls remember from step to step. Do not write it.
 *
 * @param airTime seconds since it last stood or swam
 * @param jumpWish the seconds for which a pressed jump still waits for the ground
 * @param standingHeight its height before it crouched, or 0 while it stands
 * @param winded whether it has run out of stamina, and not got enough back
 * @param turnedYaw what the stick added to its aim in the latest step, which frames spread out
 * @param fromX where it was before physics ran
 */
@Component
public record LocomotionState(
        float airTime,
        float jumpWish,
        boolean jumped,
        boolean swimming,
        boolean running,
        boolean winded,
        float standingHeight,
        float turnedYaw,
        float turnedPitch,
        float fromX,
        float fromZ) {}
