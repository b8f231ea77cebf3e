package dev.colonnade.physics.body;

import dev.colonnade.ecs.Component;

/**
 * What a character is trying to do, in metres a second along the world's axes.
 *
 * @param x of the walk, which goes on until it is changed
 * @param z of the walk
 * @param jump the speed at which it leaves the ground, if it stands on any when physics next runs. It is then set to zero.
 */
@Component
public record Stride(float x, float z, float jump) {}
