package dev.colonnade.physics;

import dev.colonnade.collision.CollisionEndEmitter;
import dev.colonnade.collision.CollisionStartEmitter;
import dev.colonnade.ecs.Changed;
import dev.colonnade.ecs.EachChunk;
import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.Query;
import dev.colonnade.ecs.Reads;
import dev.colonnade.ecs.Rows;
import dev.colonnade.ecs.Step;
import dev.colonnade.ecs.With;
import dev.colonnade.ecs.Writes;
import dev.colonnade.physics.body.Body;
import dev.colonnade.physics.body.FootingEditor;
import dev.colonnade.physics.body.Movement;
import dev.colonnade.physics.body.MovementColumns;
import dev.colonnade.physics.body.MovementColumnsView;
import dev.colonnade.physics.body.MovementEditor;
import dev.colonnade.physics.body.OneWay;
import dev.colonnade.physics.body.OneWayLookup;
import dev.colonnade.physics.body.Push;
import dev.colonnade.physics.body.PushColumnsView;
import dev.colonnade.physics.body.PushEditor;
import dev.colonnade.physics.body.StrideEditor;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.PositionColumns;
import dev.colonnade.scene.PositionColumnsView;
import dev.colonnade.scene.PositionEditor;
import dev.colonnade.scene.Rotation;
import dev.colonnade.scene.RotationColumns;
import dev.colonnade.scene.RotationColumnsView;
import dev.colonnade.scene.RotationEditor;

/** The part of a step that is physics. The two that copy columns run on all cores, and the solver on workers of its own. */
final class PhysicsSystems {

    private PhysicsSystems() {}

    /** Finds the bodies whose columns a game has written. */
    @EachChunk
    @With(Body.class)
    @Changed({Position.class, Rotation.class, Movement.class, Push.class})
    static void watch(
            Rows rows,
            PositionColumnsView position,
            RotationColumnsView rotation,
            MovementColumnsView movement,
            PushColumnsView push,
            @Reads Physics physics) {
        Slots slots = PhysicsService.worldOf(physics).slots;
        ChunkStates states = ChunkStates.load(position, rotation, movement);
        states.findPushes(push);
        for (int row = 0; row < rows.count(); row++) {
            Slot slot = slots.of(rows.entity(row));
            if (slot != null) {
                slot.suspect |= !states.holds(row, slot.seen) || states.isPushed(row);
            }
        }
    }

    @EachStep
    static void solve(
            @Writes Physics physics,
            GravityView gravity,
            PushEditor pushes,
            StrideEditor stride,
            FootingEditor footing,
            @With(OneWay.class) Query platforms,
            OneWayLookup oneWay,
            Step step) {
        PhysicsService.worldOf(physics).step(gravity, pushes, stride, footing, platforms, oneWay, step.dt());
    }

    /** Writes only chunks with a body that was awake, so one that sleeps does not count as changed. */
    @EachChunk
    @With(Body.class)
    static void copyBack(
            Rows rows,
            PositionColumns position,
            RotationColumns rotation,
            MovementColumns movement,
            @Reads Physics physics) {
        Slots slots = PhysicsService.worldOf(physics).slots;
        Outflow outflow = PhysicsService.worldOf(physics).outflow();
        ChunkStates states = null;
        for (int row = 0; outflow != null && row < rows.count(); row++) {
            Slot slot = slots.of(rows.entity(row));
            if (slot != null && slot.moved && Outflow.isPlain(slot)) {
                outflow.read(slot);
                slot.seen.set(slot.world);
                if (states == null) {
                    states = ChunkStates.load(position, rotation, movement);
                }
                states.set(row, slot.world);
            }
        }
        if (states != null) {
            states.store(position, rotation, movement);
        }
    }

    @EachStep
    static void finish(
            @Writes Physics physics,
            PositionEditor position,
            RotationEditor rotation,
            MovementEditor movement,
            CollisionStartEmitter starts,
            CollisionEndEmitter ends) {
        PhysicsService.worldOf(physics).finish(position, rotation, movement, starts, ends);
    }
}
