package dev.colonnade.physics;

import dev.colonnade.ecs.Entities;
import dev.colonnade.physics.body.Motion;
import dev.colonnade.physics.body.Push;
import dev.colonnade.physics.body.PushEditor;
import dev.colonnade.physics.internal.Ranges;
import dev.colonnade.physics.internal.backend.BodySpec;
import dev.colonnade.physics.internal.backend.BodyState;
import dev.colonnade.physics.internal.backend.Solver;
import dev.colonnade.scene.Vector3;

/** Hands the solver what a game has written since the last step: poses, velocities and pushes. */
final class Intake {
    /** A kinematic body that would have to go faster is put in its new place instead. */
    private static final float MAX_SWEEP_SPEED = 500;

    /** Far more than brings any body to its greatest speed. More still would overflow a small one's angular velocity. */
    private static final float MAX_PUSH_PER_KILOGRAM = 1e9f;

    private static final Push NO_PUSH = new Push(Vector3.ZERO, Vector3.ZERO, Vector3.ZERO);

    private final Solver solver;
    private final Columns columns;
    private final BodyState now = new BodyState();
    private final BodyState target = new BodyState();
    private final BodyState still = new BodyState();
    private final float[] push = new float[Solver.PUSH_FLOATS];

    Intake(Solver solver, Columns columns) {
        this.solver = solver;
        this.columns = columns;
    }

    /** Does nothing if nothing was written. */
    void take(Slot slot, long parent, PushEditor pushes, float seconds) {
        columns.read(slot.owner, now);
        BodySpec spec = slot.spec();
        boolean placed = parent != slot.parent
                || !(spec.isCharacter() ? now.hasPositionOf(slot.seen) : now.hasPoseOf(slot.seen));
        boolean sped = !now.hasVelocitiesOf(slot.seen);
        slot.parent = parent;
        slot.seen.set(now);
        if (spec.isCharacter() || spec.isDynamic()) {
            if (placed) {
                columns.inWorld(slot.owner).store(slot.world);
                teleport(slot);
            }
            if (sped && spec.isDynamic()) {
                solver.setVelocity(slot.index, now);
            }
        } else if (spec.motion() == Motion.KINEMATIC) {
            steer(slot, placed, seconds);
        } else if (locate(slot, placed)) {
            slot.world.set(target);
            teleport(slot);
        }
        if (!spec.isCharacter()) {
            takePush(slot, pushes);
        }
    }

    /** Finds the target of a body that goes where its entity is, and returns whether that is a new place. */
    private boolean locate(Slot slot, boolean placed) {
        if (!placed && slot.parent == Entities.NONE) {
            return false;
        }
        columns.inWorld(slot.owner).store(target);
        return !target.hasPoseOf(slot.world);
    }

    /** The engine integrates a kinematic body's velocity itself, so that its columns hold what the game expects. */
    private void steer(Slot slot, boolean placed, float seconds) {
        boolean drifts = !now.isStill();
        if (drifts) {
            Frame frame = columns.inWorld(slot.owner);
            frame.advance(now, seconds);
            frame.store(target);
        }
        boolean moves = drifts || locate(slot, placed);
        boolean sweeps = moves && distance(target, slot.world) <= MAX_SWEEP_SPEED * seconds;
        if (slot.swept && !sweeps) {
            solver.setVelocity(slot.index, still);
        }
        slot.swept = sweeps;
        if (moves) {
            slot.world.set(target);
            slot.moved = true;
            if (sweeps) {
                solver.sweep(slot.index, target, seconds);
            } else {
                teleport(slot);
            }
        }
    }

    private void teleport(Slot slot) {
        solver.teleport(slot.index, slot.world);
        slot.moved = true;
    }

    private void takePush(Slot slot, PushEditor pushes) {
        long entity = slot.owner;
        boolean any = note(0, "push.force", pushes.forceX(entity), pushes.forceY(entity), pushes.forceZ(entity));
        any |= note(3, "push.torque", pushes.torqueX(entity), pushes.torqueY(entity), pushes.torqueZ(entity));
        any |= note(
                6,
                "push.angularImpulse",
                pushes.angularImpulseX(entity),
                pushes.angularImpulseY(entity),
                pushes.angularImpulseZ(entity));
        if (any) {
            pushes.set(entity, NO_PUSH);
            if (slot.spec().isDynamic()) {
                float most = MAX_PUSH_PER_KILOGRAM * slot.spec().matter().mass();
                for (int i = 0; i < push.length; i++) {
                    push[i] = Math.clamp(push[i], -most, most);
                }
                solver.push(slot.index, push);
            }
        }
    }

    private boolean note(int at, String field, float x, float y, float z) {
        Ranges.checkPush(field, x, y, z);
        push[at] = x;
        push[at + 1] = y;
        push[at + 2] = z;
        return x != 0 || y != 0 || z != 0;
    }

    private static double distance(BodyState one, BodyState other) {
        double x = one.x - other.x;
        double y = one.y - other.y;
        double z = one.z - other.z;
        return Math.sqrt(x * x + y * y + z * z);
    }
}
