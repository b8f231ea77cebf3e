package dev.colonnade.physics;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Query;
import dev.colonnade.physics.body.FootingEditor;
import dev.colonnade.physics.body.Motion;
import dev.colonnade.physics.body.MovementEditor;
import dev.colonnade.physics.body.OneWayLookup;
import dev.colonnade.physics.body.PushEditor;
import dev.colonnade.physics.body.StrideEditor;
import dev.colonnade.physics.internal.Ranges;
import dev.colonnade.physics.internal.backend.BodySpec;
import dev.colonnade.scene.PositionEditor;
import dev.colonnade.scene.RotationEditor;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** One step of one solver: what games have written goes in, characters walk, the solver steps, and the rest comes out. */
final class Stepper {
    private static final System.Logger LOG = System.getLogger(Physics.class.getName());

    private final Entities entities;
    private final Bodies bodies;
    private final Slots slots;
    private final Columns columns;
    private final Intake intake;
    private final Walker walker;
    private final Outflow outflow;
    private final List<Slot> characters = new ArrayList<>();

    private final IntConsumer markMoved = this::markMoved;
    private @Nullable Gravity gravity;
    private boolean warned;
    private boolean anyAwake;
    private int reporters;

    Stepper(Entities entities, Bodies bodies, Columns columns) {
        this.entities = entities;
        this.bodies = bodies;
        this.columns = columns;
        slots = bodies.slots;
        intake = new Intake(bodies.solver, columns);
        walker = new Walker(bodies.solver, slots);
        outflow = new Outflow(entities, bodies.solver, columns);
    }

    /** What the solver has; null before the first step. */
    @Nullable
    Gravity gravity() {
        return gravity;
    }

    void assume(@Nullable Gravity restored) {
        gravity = restored;
    }

    /** Takes away the bodies of the dead, and brings the others up to their columns. */
    void takeIn(PushEditor pushes, float seconds) {
        characters.clear();
        outflow.clear();
        reporters = 0;
        for (int index = 0, end = slots.end(); index < end; index++) {
            Slot slot = slots.get(index);
            if (slot.isEntity() && !entities.isAlive(slot.owner)) {
                bodies.remove(slot);
            } else if (slot.isEntity()) {
                takeIn(slot, pushes, seconds);
            }
        }
    }

    void markOneWay(Query marked, OneWayLookup oneWay) {
        bodies.solver.clearOneWay();
        for (int i = 0; i < marked.size(); i++) {
            Slot slot = slots.of(marked.get(i));
            if (slot != null) {
                bodies.solver.addOneWay(slot.index, oneWay.margin(slot.owner));
            }
        }
    }

    void step(GravityView wanted, StrideEditor stride, FootingEditor footing, float seconds) {
        Gravity pull = pull(wanted);
        for (int i = 0; i < characters.size(); i++) {
            try {
                walker.walk(characters.get(i), stride, footing, pull, seconds);
            } catch (IllegalArgumentException e) {
                throw Ranges.blame(entities, characters.get(i).owner, e);
            }
        }
        // A body that falls asleep in the step has moved in it too.
        anyAwake = false;
        bodies.solver.forEachAwake(markMoved);
        boolean hadRoom = bodies.solver.step(seconds);
        bodies.solver.forEachAwake(markMoved);
        if (!hadRoom && !warned) {
            warned = true;
            LOG.log(
                    System.Logger.Level.WARNING,
                    "Physics has run out of room for pairs of bodies and their contacts, so collisions are missed and runs"
                            + " may differ. Raise maxPairs and maxContacts in the PhysicsLimits.");
        }
    }

    /** Null unless some body has been awake in this step. */
    @Nullable
    Outflow outflow() {
        return anyAwake ? outflow : null;
    }

    void finish(
            PositionEditor position,
            RotationEditor rotation,
            MovementEditor movement,
            Contacts contacts,
            ContactReports reports) {
        outflow.write(position, rotation, movement);
        int moved = 0;
        for (int index = 0, end = reporters > 0 ? slots.end() : 0; index < end; index++) {
            moved += slots.get(index).moved ? 1 : 0;
        }
        contacts.update(bodies.solver, reports, reporters, moved);
        for (int index = 0, end = slots.end(); index < end; index++) {
            slots.get(index).moved = false;
        }
    }

    private void takeIn(Slot slot, PushEditor pushes, float seconds) {
        BodySpec spec = slot.spec();
        long parent = columns.parentOf(slot.owner);
        reporters += spec.reports() ? 1 : 0;
        if (spec.isCharacter()) {
            characters.add(slot);
        }
        boolean related = parent != Entities.NONE || slot.parent != Entities.NONE;
        if (slot.suspect || slot.swept || related || spec.isCharacter()) {
            try {
                intake.take(slot, parent, pushes, seconds);
            } catch (IllegalArgumentException e) {
                throw Ranges.blame(entities, slot.owner, e);
            }
            slot.suspect = spec.motion() == Motion.KINEMATIC && !slot.seen.isStill();
            outflow.consider(slot);
        }
    }

    private Gravity pull(GravityView wanted) {
        if (gravity == null || gravity.x() != wanted.x() || gravity.y() != wanted.y() || gravity.z() != wanted.z()) {
            Ranges.checkSpeed("Gravity", wanted.x(), wanted.y(), wanted.z());
            gravity = wanted.get();
            bodies.solver.setGravity(gravity.x(), gravity.y(), gravity.z());
        }
        return gravity;
    }

    private void markMoved(int index) {
        slots.get(index).moved = true;
        anyAwake = true;
    }
}
