package dev.colonnade.physics;

import dev.colonnade.ecs.Entities;
import dev.colonnade.physics.body.Motion;
import dev.colonnade.physics.body.MovementEditor;
import dev.colonnade.physics.internal.Ranges;
import dev.colonnade.physics.internal.backend.BodySpec;
import dev.colonnade.physics.internal.backend.BodyState;
import dev.colonnade.physics.internal.backend.Solver;
import dev.colonnade.scene.PositionEditor;
import dev.colonnade.scene.RotationEditor;
import java.util.ArrayList;
import java.util.List;
import org.agrona.collections.IntArrayList;

/**
 * Writes where physics has put the entities that the chunk system leaves out: characters, kinematic bodies with a
 * velocity, and children, whose columns are relative to a parent that may have moved too.
 */
final class Outflow {
    private final Entities entities;
    private final Solver solver;
    private final Columns columns;
    private final List<Slot> slots = new ArrayList<>();
    private final IntArrayList depths = new IntArrayList();
    private final BodyState local = new BodyState();
    private int maxDepth;

    Outflow(Entities entities, Solver solver, Columns columns) {
        this.entities = entities;
        this.solver = solver;
        this.columns = columns;
    }

    /** Whether the chunk system writes this one. */
    static boolean isPlain(Slot slot) {
        return slot.parent == Entities.NONE && slot.spec().isDynamic();
    }

    /** Reads a dynamic body that has moved. Threads may do this for different slots at once. */
    void read(Slot slot) {
        slot.velocityBefore.set(slot.seen.vx, slot.seen.vy, slot.seen.vz);
        solver.read(slot.index, slot.world);
        if (!slot.world.isFinite()) {
            throw new IllegalStateException(
                    "Physics has lost %s, a %s: the solver's numbers overflowed. Bring its mass and size nearer to those of what it touches or is joined to."
                            .formatted(
                                    entities.id(slot.owner),
                                    entities.classOf(slot.owner).getSimpleName()));
        }
    }

    void clear() {
        slots.clear();
        depths.clear();
        maxDepth = 0;
    }

    /** Lists the slot for this step, if it is one of those. */
    void consider(Slot slot) {
        BodySpec spec = slot.spec();
        boolean drifts = spec.motion() == Motion.KINEMATIC && !slot.seen.isStill();
        if (spec.isCharacter() || drifts || (spec.isDynamic() && !isPlain(slot))) {
            int depth = columns.depthOf(slot.owner);
            slots.add(slot);
            depths.addInt(depth);
            maxDepth = Math.max(maxDepth, depth);
        }
    }

    /** Parents are written before their children. */
    void write(PositionEditor position, RotationEditor rotation, MovementEditor movement) {
        for (int depth = 0; depth <= maxDepth; depth++) {
            for (int i = 0; i < slots.size(); i++) {
                if (depths.getInt(i) == depth) {
                    locate(slots.get(i));
                    write(slots.get(i), position, rotation, movement);
                }
            }
        }
    }

    private void locate(Slot slot) {
        BodySpec spec = slot.spec();
        boolean read = spec.isDynamic() && slot.moved;
        if (read) {
            read(slot);
        }
        local.set(read || spec.isCharacter() ? slot.world : slot.seen);
        try {
            columns.relativeTo(slot.parent, slot.world).store(local);
        } catch (IllegalArgumentException e) {
            throw Ranges.blame(entities, slot.owner, e);
        }
        if (spec.isCharacter()) {
            local.setRotation(slot.seen.qx, slot.seen.qy, slot.seen.qz, slot.seen.qw);
            local.setAngularVelocity(slot.seen.wx, slot.seen.wy, slot.seen.wz);
        }
    }

    private void write(Slot slot, PositionEditor position, RotationEditor rotation, MovementEditor movement) {
        long entity = slot.owner;
        if (!local.hasPoseOf(slot.seen)) {
            position.x(entity, local.x);
            position.y(entity, local.y);
            position.z(entity, local.z);
            rotation.x(entity, local.qx);
            rotation.y(entity, local.qy);
            rotation.z(entity, local.qz);
            rotation.w(entity, local.qw);
        }
        if (!local.hasVelocitiesOf(slot.seen)) {
            movement.velocityX(entity, local.vx);
            movement.velocityY(entity, local.vy);
            movement.velocityZ(entity, local.vz);
            movement.angularVelocityX(entity, local.wx);
            movement.angularVelocityY(entity, local.wy);
            movement.angularVelocityZ(entity, local.wz);
        }
        slot.seen.set(local);
    }
}
