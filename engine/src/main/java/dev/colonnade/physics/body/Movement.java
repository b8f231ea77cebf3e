package dev.colonnade.physics.body;

import dev.colonnade.ecs.State;
import dev.colonnade.scene.Vector3;

/**
 * How a body moves, along the world's axes. Physics writes it for what it moves, and takes up what a game writes.
 *
 * @param velocity in metres a second, up to 500
 * @param angularVelocity in radians a second, up to 47
 */
@State
public record Movement(Vector3 velocity, Vector3 angularVelocity) {}
