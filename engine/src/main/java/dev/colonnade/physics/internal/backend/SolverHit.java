package dev.colonnade.physics.internal.backend;

import dev.colonnade.scene.Position;
import dev.colonnade.scene.Vector3;

/**
 * What a solver's query has found.
 *
 * @param fraction of the cast's reach; 0 for an overlap
 * @param normal out of the body that was hit
 */
public record SolverHit(int slot, float fraction, Position point, Vector3 normal) {}
