package dev.colonnade.gameplay.vitals;

import dev.colonnade.ecs.Component;
import dev.colonnade.scene.Rotation;

/**
 * Where an entity other than a player comes back to life, which starts as where it was spawned. The place is absolute, or
 * measured from its parent.
 */
@Component
public record Home(double x, double y, double z, Rotation rotation) {}
