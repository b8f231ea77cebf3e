package dev.colonnade.physics;

import dev.colonnade.ecs.Entities;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.Vector3;
import java.util.Optional;

/**
 * What a query has found.
 *
 * @param entity {@link Entities#NONE} for a static collider
 * @param collider that collider, or empty for an entity
 * @param normal out of what was hit, of length 1
 * @param distance how far the ray or the shape had gone; 0 if it started inside, and for an overlap
 */
public record Hit(long entity, Optional<StaticCollider> collider, Position point, Vector3 normal, float distance) {}
