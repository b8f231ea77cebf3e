package dev.colonnade.collision;

import dev.colonnade.collision.internal.CollisionLayers;
import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.behavior.Behavior;
import dev.colonnade.ecs.behavior.OnCreate;
import dev.colonnade.ecs.behavior.Self;
import dev.colonnade.scene.SceneEntity;

/**
 * Gives a {@link SceneEntity} a box, square to the world's axes, that reports with {@link CollisionEvents} when it overlaps
 * another hitbox. Nothing is pushed, and no physics is needed. Its state is {@link HitboxSize} and {@link Collision}.
 */
@Behavior
public final class Hitbox {

    static final Collision DEFAULTS = new Collision(0, Collision.ALL_LAYERS, true);

    @OnCreate
    void check(HitboxSizeView size, CollisionView collision, Self self, Entities entities) {
        try {
            if (!SceneEntity.class.isAssignableFrom(entities.classOf(self.entity()))) {
                throw new IllegalArgumentException("it has no place in the scene. Make its class extend SceneEntity.");
            }
            HitboxSize.check(size.hitboxWidth(), size.hitboxHeight(), size.hitboxDepth());
            CollisionLayers.check(collision.collisionLayer(), collision.collisionMask());
        } catch (IllegalArgumentException e) {
            throw blame(entities, self.entity(), e);
        }
    }

    static IllegalArgumentException blame(Entities entities, long entity, IllegalArgumentException refusal) {
        return new IllegalArgumentException(
                "The hitbox of %s, a %s, is refused: %s"
                        .formatted(entities.id(entity), entities.classOf(entity).getSimpleName(), refusal.getMessage()),
                refusal);
    }
}
