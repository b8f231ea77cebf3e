package dev.colonnade.animation;

import dev.colonnade.ecs.Component;
import dev.colonnade.physics.body.Stride;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.Rotation;
import dev.colonnade.scene.Vector3;

/**
 * Lets the clips with root motion carry an {@link Animated} entity; without it they play on the
 * spot. They turn its {@link Rotation}, and move its {@link Position}. If it has a {@link Stride}, as a character controller does,
 * they set that instead, so it still collides and falls, and set it to zero when they stop. Writing this has no effect.
 *
 * @param velocity what the latest step's clips gave it, along its parent's axes
 * @param active whether any of them has root motion
 */
@Component
public record RootMotion(Vector3 velocity, boolean active) {
    public static final RootMotion DEFAULTS = new RootMotion(Vector3.ZERO, false);
}
