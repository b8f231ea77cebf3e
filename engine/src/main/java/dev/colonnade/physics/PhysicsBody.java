package dev.colonnade.physics;

import dev.colonnade.collision.Collision;
import dev.colonnade.collision.CollisionView;
import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.behavior.Behavior;
import dev.colonnade.ecs.behavior.OnCreate;
import dev.colonnade.ecs.behavior.Op;
import dev.colonnade.ecs.behavior.Self;
import dev.colonnade.physics.body.Body;
import dev.colonnade.physics.body.BodyView;
import dev.colonnade.physics.body.Motion;
import dev.colonnade.physics.body.Movement;
import dev.colonnade.physics.body.MovementRef;
import dev.colonnade.physics.body.MovementView;
import dev.colonnade.physics.body.Push;
import dev.colonnade.physics.body.PushRef;
import dev.colonnade.physics.body.PushView;
import dev.colonnade.physics.body.ShownColliderView;
import dev.colonnade.physics.internal.Ranges;
import dev.colonnade.scene.SceneEntity;

/**
 * Gives a {@link SceneEntity} a rigid body, from the step after its spawn. Its state is {@link Body}, {@link Movement},
 * {@link Push} and {@link Collision}, and any scene entity that has those four has a body.
 *
 * <p>The operations take vectors along the world's axes, and do nothing to a body that is not dynamic.
 */
@Behavior
public final class PhysicsBody {

    /** Takes every part of the state, so that the class has them. */
    @OnCreate
    void check(
            BodyView body,
            MovementView movement,
            PushView push,
            CollisionView collision,
            ShownColliderView shown,
            Self self,
            Entities entities) {
        try {
            Ranges.check(body);
            Ranges.check(entities.classOf(self.entity()), collision, movement);
            Ranges.checkPush("push.force", push.forceX(), push.forceY(), push.forceZ());
        } catch (IllegalArgumentException e) {
            throw Ranges.blame(entities, self.entity(), e);
        }
    }

    /** Changes the velocity at once, by an impulse in newton seconds on the centre of mass. */
    @Op
    void applyImpulse(BodyView body, MovementRef movement, Self self, Entities entities, float x, float y, float z) {
        if (accepts(body, self, entities, "an impulse", x, y, z)) {
            movement.velocityX(movement.velocityX() + x / body.mass());
            movement.velocityY(movement.velocityY() + y / body.mass());
            movement.velocityZ(movement.velocityZ() + z / body.mass());
        }
    }

    /** Spins it, in newton metre seconds. */
    @Op
    void applyAngularImpulse(BodyView body, PushRef push, Self self, Entities entities, float x, float y, float z) {
        if (accepts(body, self, entities, "an angular impulse", x, y, z)) {
            push.angularImpulseX(push.angularImpulseX() + x);
            push.angularImpulseY(push.angularImpulseY() + y);
            push.angularImpulseZ(push.angularImpulseZ() + z);
        }
    }

    /** Pushes the centre of mass for one step, in newtons. */
    @Op
    void applyForce(BodyView body, PushRef push, Self self, Entities entities, float x, float y, float z) {
        if (accepts(body, self, entities, "a force", x, y, z)) {
            push.forceX(push.forceX() + x);
            push.forceY(push.forceY() + y);
            push.forceZ(push.forceZ() + z);
        }
    }

    /** Turns it for one step, in newton metres. */
    @Op
    void applyTorque(BodyView body, PushRef push, Self self, Entities entities, float x, float y, float z) {
        if (accepts(body, self, entities, "a torque", x, y, z)) {
            push.torqueX(push.torqueX() + x);
            push.torqueY(push.torqueY() + y);
            push.torqueZ(push.torqueZ() + z);
        }
    }

    private static boolean accepts(
            BodyView body, Self self, Entities entities, String what, float x, float y, float z) {
        try {
            Ranges.checkPush(what, x, y, z);
        } catch (IllegalArgumentException e) {
            throw Ranges.blame(entities, self.entity(), e);
        }
        return body.motion() == Motion.DYNAMIC;
    }
}
