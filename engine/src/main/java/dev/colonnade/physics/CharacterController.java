package dev.colonnade.physics;

import dev.colonnade.collision.Collision;
import dev.colonnade.collision.CollisionView;
import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.behavior.Behavior;
import dev.colonnade.ecs.behavior.OnCreate;
import dev.colonnade.ecs.behavior.Op;
import dev.colonnade.ecs.behavior.Self;
import dev.colonnade.physics.body.CharacterBody;
import dev.colonnade.physics.body.CharacterBodyView;
import dev.colonnade.physics.body.Footing;
import dev.colonnade.physics.body.FootingView;
import dev.colonnade.physics.body.Movement;
import dev.colonnade.physics.body.MovementView;
import dev.colonnade.physics.body.ShownColliderView;
import dev.colonnade.physics.body.Stride;
import dev.colonnade.physics.body.StrideRef;
import dev.colonnade.physics.internal.Ranges;
import dev.colonnade.scene.SceneEntity;

/**
 * Lets a {@link SceneEntity} walk: up slopes and steps, along walls, on moving platforms and against bodies, which it
 * pushes. Its state is {@link CharacterBody}, {@link Stride}, {@link Footing}, {@link Movement} and {@link Collision}.
 *
 * <p>Its velocity is what it has apart from walking: a fall, a jump or a platform's. The ground replaces it, unless it
 * points upwards.
 */
@Behavior
public final class CharacterController {

    @OnCreate
    void check(
            CharacterBodyView character,
            MovementView movement,
            CollisionView collision,
            ShownColliderView shown,
            Self self,
            Entities entities) {
        try {
            Ranges.check(character);
            Ranges.check(entities.classOf(self.entity()), collision, movement);
        } catch (IllegalArgumentException e) {
            throw Ranges.blame(entities, self.entity(), e);
        }
    }

    /** Walks at this velocity until told otherwise, in the air too. */
    @Op
    void walk(StrideRef stride, float x, float z) {
        stride.x(x);
        stride.z(z);
    }

    /** Leaves the ground at this speed, and returns false if it is not on any. */
    @Op
    boolean jump(StrideRef stride, FootingView footing, float speed) {
        if (footing.grounded()) {
            stride.jump(speed);
        }
        return footing.grounded();
    }
}
