package dev.colonnade.physics;

import dev.colonnade.ecs.Entities;
import dev.colonnade.physics.internal.Ranges;
import dev.colonnade.physics.internal.backend.BodySpec;
import dev.colonnade.physics.internal.backend.BodyState;
import dev.colonnade.physics.internal.backend.Solver;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.Rotation;
import dev.colonnade.scene.WorldOrigin;
import dev.colonnade.scene.WorldOriginView;

/** The bodies in a solver: puts them into slots, takes them out, and keeps them in place when the origin shifts. */
final class Bodies {
    final Solver solver;
    final Slots slots;

    private final Columns columns;
    private final Fixtures fixtures;
    private WorldOrigin origin;

    Bodies(Solver solver, Slots slots, Columns columns, Fixtures fixtures, WorldOrigin origin) {
        this.solver = solver;
        this.slots = slots;
        this.columns = columns;
        this.fixtures = fixtures;
        this.origin = origin;
    }

    WorldOrigin origin() {
        return origin;
    }

    /** For a restore, after which the bodies lie as they did with this origin. */
    void assume(WorldOrigin restored) {
        origin = restored;
    }

    /** Makes an entity's body from its columns, in the slot that it had if it had one. */
    void give(long entity, BodySpec spec) {
        Slot slot = slots.of(entity);
        if (slot == null) {
            slot = slots.next();
        } else {
            remove(slot);
        }
        columns.read(entity, slot.seen);
        slot.world.set(slot.seen);
        columns.inWorld(entity).store(slot.world);
        solver.add(slot.index, spec, slot.world);
        slots.fill(slot, spec, entity, Slot.NO_COLLIDER);
        slot.parent = columns.parentOf(entity);
        slot.suspect = true;
        slot.moved = true;
    }

    void place(StaticCollider collider, int index) {
        try {
            Slot slot = slots.next();
            BodySpec spec = BodySpecs.of(collider);
            locate(collider, slot.world);
            solver.add(slot.index, spec, slot.world);
            slots.fill(slot, spec, Entities.NONE, index);
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(
                    "Physics refuses the collider '%s': %s"
                            .formatted(collider.part().name(), e.getMessage()),
                    e);
        }
    }

    void remove(Slot slot) {
        solver.remove(slot.index);
        slots.free(slot);
    }

    /** Moves every body as the scene has moved the entities. Returns whether the origin is a new one. */
    boolean follow(WorldOriginView next) {
        if (next.x() == origin.x() && next.y() == origin.y() && next.z() == origin.z()) {
            return false;
        }
        Ranges.checkPlace("The world's origin", next.x(), next.y(), next.z());
        float x = (float) (next.x() - origin.x());
        float y = (float) (next.y() - origin.y());
        float z = (float) (next.z() - origin.z());
        origin = next.get();
        for (int index = 0, end = slots.end(); index < end; index++) {
            Slot slot = slots.get(index);
            if (slot.isEntity()) {
                slot.world.setPosition(slot.world.x - x, slot.world.y - y, slot.world.z - z);
                if (slot.parent == Entities.NONE) {
                    slot.seen.setPosition(slot.seen.x - x, slot.seen.y - y, slot.seen.z - z);
                }
                slot.suspect = true;
            } else if (slot.spec != null) {
                locate(fixtures.collider(slot.collider), slot.world);
            }
            if (slot.spec != null) {
                solver.shift(index, slot.world);
            }
        }
        return true;
    }

    private void locate(StaticCollider collider, BodyState result) {
        Position at = collider.part().position();
        Rotation turn = collider.part().rotation();
        new Frame()
                .setPosition(at.x() - origin.x(), at.y() - origin.y(), at.z() - origin.z())
                .setRotation(turn.x(), turn.y(), turn.z(), turn.w())
                .store(result);
    }
}
