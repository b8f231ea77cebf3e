package dev.colonnade.physics;

import dev.colonnade.ecs.Entities;
import dev.colonnade.physics.body.FootingEditor;
import dev.colonnade.physics.body.StrideEditor;
import dev.colonnade.physics.internal.Ranges;
import dev.colonnade.physics.internal.backend.BodyState;
import dev.colonnade.physics.internal.backend.Ground;
import dev.colonnade.physics.internal.backend.Solver;
import org.joml.Vector3f;

/** Decides a character's velocity for a step, from its ground, its stride and gravity, and has the solver move it. */
final class Walker {
    /** Rising faster than this against the ground, a character has left it. */
    private static final float TAKE_OFF_SPEED = 0.1f;

    private static final float MAX_SPEED = 500;

    private final Solver solver;
    private final Slots slots;
    private final Ground ground = new Ground();
    private final Vector3f velocity = new Vector3f();

    Walker(Solver solver, Slots slots) {
        this.solver = solver;
        this.slots = slots;
    }

    void walk(Slot slot, StrideEditor stride, FootingEditor footing, Gravity gravity, float seconds) {
        float walkX = stride.x(slot.owner);
        float walkZ = stride.z(slot.owner);
        float jump = stride.jump(slot.owner);
        Ranges.checkSpeed("stride", walkX, walkZ, jump);
        if (jump != 0) {
            stride.jump(slot.owner, 0);
        }
        velocity.set(slot.seen.vx, slot.seen.vy, slot.seen.vz);
        solver.ground(slot.index, seconds, ground);
        boolean stands = land();
        if (stands && jump > 0) {
            velocity.y += jump;
        }
        // Gravity would make one that stands creep down every slope.
        if (!stands || jump > 0) {
            float factor = slot.spec().matter().gravityFactor() * seconds;
            velocity.add(gravity.x() * factor, gravity.y() * factor, gravity.z() * factor);
        }
        velocity.set(limited(velocity.x), limited(velocity.y), limited(velocity.z));
        move(slot, limited(walkX), limited(walkZ), seconds);
        tell(slot.owner, footing, land());
        slot.world.setVelocity(velocity.x, velocity.y, velocity.z);
    }

    /** Takes the ground's velocity if it stands on it, and returns whether it does. */
    private boolean land() {
        boolean stands = ground.firm && (velocity.y <= 0 || velocity.y - ground.velocity.y <= TAKE_OFF_SPEED);
        if (stands) {
            velocity.set(ground.velocity);
        }
        return stands;
    }

    private void move(Slot slot, float walkX, float walkZ, float seconds) {
        BodyState at = slot.world;
        float fromX = at.x;
        float fromY = at.y;
        float fromZ = at.z;
        slot.velocityBefore.set(velocity.x + walkX, velocity.y, velocity.z + walkZ);
        solver.walk(slot.index, velocity.x + walkX, velocity.y, velocity.z + walkZ, seconds);
        solver.read(slot.index, at);
        solver.ground(slot.index, seconds, ground);
        slot.moved |= at.x != fromX || at.y != fromY || at.z != fromZ;
        float rise = (at.y - fromY) / seconds;
        if (velocity.y > TAKE_OFF_SPEED && rise < velocity.y / 2) {
            // It has hit a ceiling.
            velocity.y = Math.max(0, rise);
        }
    }

    private void tell(long entity, FootingEditor footing, boolean stands) {
        footing.grounded(entity, stands);
        footing.ground(entity, ground.slot < 0 ? Entities.NONE : slots.get(ground.slot).owner);
        footing.normalX(entity, ground.normal.x);
        footing.normalY(entity, ground.normal.y);
        footing.normalZ(entity, ground.normal.z);
    }

    private static float limited(float speed) {
        return Math.clamp(speed, -MAX_SPEED, MAX_SPEED);
    }
}
