package dev.colonnade.physics;

import dev.colonnade.collision.CollisionEndEmitter;
import dev.colonnade.collision.CollisionStartEmitter;
import dev.colonnade.ecs.Entities;
import dev.colonnade.physics.internal.backend.BodySpec;
import dev.colonnade.physics.internal.backend.BodyState;
import dev.colonnade.physics.internal.backend.Solver;
import dev.colonnade.scene.Vector3;
import org.joml.Vector3f;

/** Sends the events of a contact to each of its sides that asks for them. */
record ContactReports(Entities entities, CollisionStartEmitter starts, CollisionEndEmitter ends) {
    /** Slower than this, the solver lets nothing bounce. */
    private static final float BOUNCE_SPEED = 1;

    static Vector3 opposite(Vector3 direction) {
        return new Vector3(0 - direction.x(), 0 - direction.y(), 0 - direction.z());
    }

    void start(Contact contact, Slot first, Slot second, Solver solver) {
        float impulse = impulse(first, second, contact.normal, solver);
        start(contact.first, contact.second, contact.point, contact.normal, impulse);
        start(contact.second, contact.first, contact.point, opposite(contact.normal), impulse);
    }

    void end(Contact contact) {
        end(contact.first, contact.second);
        end(contact.second, contact.first);
    }

    private void start(Contact.Side own, Contact.Side other, Vector3 point, Vector3 normal, float impulse) {
        if (own.asks()) {
            starts.emitTo(own.entity(), own.entity(), other.entity(), own.id(), other.id(), point, normal, impulse);
        }
    }

    private void end(Contact.Side own, Contact.Side other) {
        if (own.asks() && entities.isAlive(own.entity())) {
            ends.emitTo(own.entity(), own.entity(), other.entity(), own.id(), other.id());
        }
    }

    /**
     * That of two point masses. Most bodies are stopped in the step after they touch, but characters and continuous
     * bodies have been by now, so the faster of the approaches before and after this step counts.
     */
    private static float impulse(Slot first, Slot second, Vector3 normal, Solver solver) {
        float inverseMass = inverseMass(first.spec()) + inverseMass(second.spec());
        if (first.spec().sensor() || second.spec().sensor() || inverseMass == 0) {
            return 0;
        }
        float firstAfter = speedAfter(first, normal, solver);
        float secondAfter = speedAfter(second, normal, solver);
        float before = speedBefore(second, normal, secondAfter) - speedBefore(first, normal, firstAfter);
        float approach = Math.max(0, Math.max(before, secondAfter - firstAfter));
        float bounce = Math.max(
                first.spec().matter().restitution(), second.spec().matter().restitution());
        return (approach > BOUNCE_SPEED ? 1 + bounce : 1) * approach / inverseMass;
    }

    private static float speedAfter(Slot slot, Vector3 along, Solver solver) {
        BodyState state = new BodyState();
        solver.read(slot.index, state);
        return state.vx * along.x() + state.vy * along.y() + state.vz * along.z();
    }

    private static float speedBefore(Slot slot, Vector3 along, float otherwise) {
        Vector3f velocity = slot.velocityBefore;
        boolean known = slot.spec().isCharacter() || (slot.moved && slot.spec().isDynamic());
        return known ? velocity.x * along.x() + velocity.y * along.y() + velocity.z * along.z() : otherwise;
    }

    private static float inverseMass(BodySpec spec) {
        return spec.isDynamic() || spec.isCharacter() ? 1 / spec.matter().mass() : 0;
    }
}
