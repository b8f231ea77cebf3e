package dev.colonnade.gameplay.player;

import dev.colonnade.ecs.Component;

/**
 * Where a player looks. It follows from the input, and the camera follows from it.
 *
 * @param yaw radians to the left of -Z
 * @param pitch radians above the horizon
 */
@Component
public record Aim(float yaw, float pitch, CameraMode mode) {}
