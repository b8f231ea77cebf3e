package dev.colonnade.jolt.internal;

import dev.colonnade.physics.body.Motion;
import dev.colonnade.physics.internal.backend.BodySpec;
import dev.colonnade.physics.internal.backend.Solver;
import dev.colonnade.scene.Vector3;
import java.util.Objects;
import org.agrona.collections.IntArrayList;

/** Wakes what depends on a body that goes. Jolt itself wakes only what an awake body touches in a step. */
final class Waker implements Solver.Touches {
    /** What lies this near a body may lean on it. */
    private static final float GAP_METRES = 0.1f;

    private final BodySlots slots;
    private final Constraints constraints;
    private final Probe probe;
    private final IntArrayList neighbours = new IntArrayList();

    Waker(BodySlots slots, Constraints constraints, Probe probe) {
        this.slots = slots;
        this.constraints = constraints;
        this.probe = probe;
    }

    /** Wakes what touches the body where it is now, and what is joined to it. */
    void wakeAround(BodySlot slot) {
        BodySpec spec = Objects.requireNonNull(slot.spec);
        if (spec.motion() == Motion.STATIC) {
            constraints.wakeJoinedTo(slot);
        }
        if (spec.sensor() || slots.hasWokenNeighbours(slot)) {
            return;
        }
        neighbours.clear();
        probe.around(slot, GAP_METRES, this);
        for (int i = 0; i < neighbours.size(); i++) {
            slots.wake(slots.get(neighbours.getInt(i)));
        }
    }

    @Override
    public boolean found(int slot, float depth) {
        neighbours.addInt(slot);
        return false;
    }

    @Override
    public void describe(Vector3 point, Vector3 normal) {}
}
