package dev.colonnade.jolt.internal;

import com.github.stephengold.joltjni.BodyCreationSettings;
import com.github.stephengold.joltjni.Quat;
import com.github.stephengold.joltjni.RVec3;
import com.github.stephengold.joltjni.SphereShape;
import com.github.stephengold.joltjni.enumerate.EActivation;
import com.github.stephengold.joltjni.enumerate.EMotionType;
import dev.colonnade.physics.body.Motion;
import dev.colonnade.physics.internal.backend.BodySpec;
import java.util.ArrayList;
import java.util.List;

/** The slots of a world, and the entering and leaving of their bodies. */
final class BodySlots implements AutoCloseable {
    private final World world;
    private final ShapeCache shapes = new ShapeCache();
    private final List<BodySlot> all = new ArrayList<>();
    private final BodyCreationSettings blank;

    /** Jolt ignores the cached contacts of a body with a new shape until its next step, and saves no record of that. */
    private boolean reshaped;

    /** Counts the times from a step or a restore to the next. What is noted in one is void after it, so it is no state. */
    private long round = 1;

    BodySlots(World world) {
        this.world = world;
        var shape = world.owned.hold(new SphereShape(1));
        blank = world.owned.add(new BodyCreationSettings(shape, new RVec3(), new Quat(), EMotionType.Kinematic, 0));
    }

    int size() {
        return all.size();
    }

    BodySlot get(int index) {
        return all.get(index);
    }

    /** Whether any body has got a new shape since a step in which one was awake. */
    boolean anyReshaped() {
        return reshaped;
    }

    void noteStepped() {
        reshaped = false;
    }

    long round() {
        return round;
    }

    void endRound() {
        round++;
    }

    void noteVacated(BodySlot slot) {
        slot.vacatedInRound = round;
    }

    /** Whether its body has gone, or has been put elsewhere, since the last step. */
    boolean wasVacated(BodySlot slot) {
        return slot.vacatedInRound == round;
    }

    /** Does nothing unless the body is dynamic. */
    void wake(BodySlot slot) {
        if (slot.spec != null && slot.spec.isDynamic()) {
            if (!slot.body.isActive()) {
                slot.wokenInRound = round;
            }
            world.bodies.activateBody(slot.id);
        }
    }

    /** Whether it is a dynamic body that has been through a step awake, in which Jolt has woken all that it touches. */
    boolean hasWokenNeighbours(BodySlot slot) {
        return slot.spec != null && slot.spec.isDynamic() && slot.body.isActive() && slot.wokenInRound != round;
    }

    BodySlot enter(int index, BodySpec spec, RVec3 position, Quat rotation) {
        while (all.size() <= index) {
            all.add(new BodySlot(world.bodies.createBody(blank)));
        }
        BodySlot slot = all.get(index);
        reshaped |= slot.fit(spec, world, shapes);
        slot.spec = spec;
        slot.body.setPositionAndRotationInternal(position, rotation);
        world.bodies.addBody(slot.id, spec.motion() == Motion.STATIC ? EActivation.DontActivate : EActivation.Activate);
        world.noteAdded();
        if (spec.character() != null) {
            slot.character = new JoltCharacter(world, slot, spec.character());
        }
        return slot;
    }

    void leave(BodySlot slot) {
        if (slot.character != null) {
            slot.character.close();
            slot.character = null;
        }
        world.bodies.removeBody(slot.id);
        slot.spec = null;
    }

    /** Jolt frees the bodies with its system. */
    @Override
    public void close() {
        for (BodySlot slot : all) {
            if (slot.character != null) {
                slot.character.close();
            }
        }
        shapes.close();
    }
}
