package dev.colonnade.physics;

import dev.colonnade.collision.CollisionEndEmitter;
import dev.colonnade.collision.CollisionStartEmitter;
import dev.colonnade.ecs.Changed;
import dev.colonnade.ecs.EachChunk;
import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.Reads;
import dev.colonnade.ecs.Rows;
import dev.colonnade.ecs.Step;
import dev.colonnade.ecs.With;
import dev.colonnade.ecs.Writes;
import dev.colonnade.physics.backend.BodyState;
import dev.colonnade.physics.body.Body;
import dev.colonnade.physics.body.FootingEditor;
import dev.colonnade.physics.body.Movement;
import dev.colonnade.physics.body.MovementColumns;
import dev.colonnade.physics.body.MovementColumnsView;
import dev.colonnade.physics.body.MovementEditor;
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
        Slots slots = physics.world().slots;
        for (int row = 0; row < rows.count(); row++) {
            Slot slot = slots.of(rows.entity(row));
            if (slot != null) {
                BodyState seen = slot.seen;
                slot.suspect |= position.x().get(row) != seen.x
                        || position.y().get(row) != seen.y
                        || position.z().get(row) != seen.z
                        || rotation.x().get(row) != seen.qx
                        || rotation.y().get(row) != seen.qy
                        || rotation.z().get(row) != seen.qz
                        || rotation.w().get(row) != seen.qw
                        || movement.velocityX().get(row) != seen.vx
                        || movement.velocityY().get(row) != seen.vy
                        || movement.velocityZ().get(row) != seen.vz
                        || movement.angularVelocityX().get(row) != seen.wx
                        || movement.angularVelocityY().get(row) != seen.wy
                        || movement.angularVelocityZ().get(row) != seen.wz
                        || isPushed(push, row);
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
            Step step) {
        physics.world().step(gravity, pushes, stride, footing, step.dt());
    }

    /** Writes only the rows of bodies that were awake, so a chunk that sleeps does not count as changed. */
    @EachChunk
    @With(Body.class)
    static void copyBack(
            Rows rows,
            PositionColumns position,
            RotationColumns rotation,
            MovementColumns movement,
            @Reads Physics physics) {
        Slots slots = physics.world().slots;
        Outflow outflow = physics.world().outflow();
        for (int row = 0; outflow != null && row < rows.count(); row++) {
            Slot slot = slots.of(rows.entity(row));
            if (slot != null && slot.moved && Outflow.isPlain(slot)) {
                outflow.read(slot);
                BodyState now = slot.world;
                slot.seen.set(now);
                position.x().set(row, now.x);
                position.y().set(row, now.y);
                position.z().set(row, now.z);
                rotation.x().set(row, now.qx);
                rotation.y().set(row, now.qy);
                rotation.z().set(row, now.qz);
                rotation.w().set(row, now.qw);
                movement.velocityX().set(row, now.vx);
                movement.velocityY().set(row, now.vy);
                movement.velocityZ().set(row, now.vz);
                movement.angularVelocityX().set(row, now.wx);
                movement.angularVelocityY().set(row, now.wy);
                movement.angularVelocityZ().set(row, now.wz);
            }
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
        physics.world().finish(position, rotation, movement, starts, ends);
    }

    private static boolean isPushed(PushColumnsView push, int row) {
        return push.forceX().get(row) != 0
                || push.forceY().get(row) != 0
                || push.forceZ().get(row) != 0
                || push.torqueX().get(row) != 0
                || push.torqueY().get(row) != 0
                || push.torqueZ().get(row) != 0
                || push.angularImpulseX().get(row) != 0
                || push.angularImpulseY().get(row) != 0
                || push.angularImpulseZ().get(row) != 0;
    }
}
