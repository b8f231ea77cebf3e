package dev.colonnade.physics.body;

import dev.colonnade.ecs.Component;
import dev.colonnade.scene.Vector3;

/**
 * What acts on a dynamic body the next time that physics runs, along the world's axes. It is then set to zero. A system
 * adds to it as {@link dev.colonnade.physics.PhysicsBody}'s operations do.
 *
 * @param force on the centre of mass, in newtons
 * @param torque in newton metres
 * @param angularImpulse in newton metre seconds
 */
@Component
public record Push(Vector3 force, Vector3 torque, Vector3 angularImpulse) {}
