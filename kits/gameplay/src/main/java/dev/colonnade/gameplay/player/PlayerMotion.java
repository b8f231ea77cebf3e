package dev.colonnade.gameplay.player;

import dev.colonnade.ecs.Component;

/**
 * How a player moved in the latest step. Writing it has no effect.
 *
 * @param speed across the ground, in metres a second
 */
@Component
public record PlayerMotion(
        float speed, boolean moving, boolean running, boolean grounded, boolean swimming, boolean crouching) {}
