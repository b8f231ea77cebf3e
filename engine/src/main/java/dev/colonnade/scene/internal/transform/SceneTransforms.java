package dev.colonnade.scene.internal.transform;

import dev.colonnade.ecs.Changed;
import dev.colonnade.ecs.EachChunk;
import dev.colonnade.ecs.Schedule;
import dev.colonnade.ecs.Step;
import dev.colonnade.render.internal.frame.InstanceBlock;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.PositionColumnsView;
import dev.colonnade.scene.Rotation;
import dev.colonnade.scene.RotationColumnsView;
import dev.colonnade.scene.Scale;
import dev.colonnade.scene.ScaleColumnsView;
import dev.colonnade.scene.Teleport;
import dev.colonnade.scene.TeleportColumns;
import dev.colonnade.scene.Visibility;
import dev.colonnade.scene.VisibilityColumnsView;
import dev.colonnade.scene.WorldTransforms;
import dev.colonnade.scene.internal.column.PresenceColumns;
import dev.colonnade.scene.internal.column.PreviousTransformColumns;
import dev.colonnade.scene.internal.column.Turned;
import dev.colonnade.scene.internal.column.TurnedColumns;
import dev.colonnade.scene.internal.column.WorldTransform;
import dev.colonnade.scene.internal.column.WorldTransformColumns;
import dev.colonnade.scene.internal.column.WorldTransformColumnsView;
import dev.colonnade.storage.column.BooleanColumn;

/** The passes over whole chunks that {@link WorldTransforms} runs. Each skips the chunks in which its input is unchanged. */
public final class SceneTransforms {
    static final String TURN = "SceneTransforms.turn";
    static final String MOVE = "SceneTransforms.move";
    static final String SHOW = "SceneTransforms.show";
    static final String SNAP = "SceneTransforms.snap";
    static final String REMEMBER_AXES = "SceneTransforms.rememberAxes";
    static final String REMEMBER_ORIGINS = "SceneTransforms.rememberOrigins";

    private static final int ORIGIN_COLUMN = InstanceBlock.AXIS_COLUMNS;

    private SceneTransforms() {}

    @EachChunk
    @Schedule(onDemand = true)
    @Changed({Rotation.class, Scale.class})
    static void turn(
            RotationColumnsView rotation,
            ScaleColumnsView scale,
            WorldTransformColumns current,
            TurnedColumns turned,
            Step step) {
        turned.lately().fill(true);
        for (int axis = 0; axis < 3; axis++) {
            if (step.simd()) {
                AxisVectorKernels.compose(axis, rotation, scale.column(axis), current);
            } else {
                AxisKernels.compose(axis, rotation, scale.column(axis), current);
            }
        }
    }

    @EachChunk
    @Schedule(onDemand = true)
    @Changed(Position.class)
    static void move(PositionColumnsView position, WorldTransformColumns current) {
        for (int axis = 0; axis < 3; axis++) {
            current.column(ORIGIN_COLUMN + axis).copyFrom(position.column(axis));
        }
    }

    @EachChunk
    @Schedule(onDemand = true)
    @Changed(Visibility.class)
    static void show(VisibilityColumnsView visibility, PresenceColumns presence) {
        presence.shown().copyFrom(visibility.visible());
        presence.placed().fill(true);
    }

    @EachChunk
    @Schedule(onDemand = true)
    @Changed(Teleport.class)
    static void snap(
            TeleportColumns teleport,
            WorldTransformColumnsView current,
            PreviousTransformColumns previous,
            TurnedColumns turned) {
        BooleanColumn pending = teleport.pending();
        for (int row = 0; row < pending.rows(); row++) {
            if (pending.get(row)) {
                pending.set(row, false);
                turned.lately().set(row, true);
                for (int column = 0; column < previous.columnCount(); column++) {
                    previous.column(column).set(row, current.column(column).get(row));
                }
            }
        }
    }

    @EachChunk
    @Schedule(onDemand = true)
    @Changed(WorldTransform.class)
    static void rememberOrigins(WorldTransformColumnsView current, PreviousTransformColumns previous) {
        for (int column = ORIGIN_COLUMN; column < previous.columnCount(); column++) {
            previous.column(column).copyFrom(current.column(column));
        }
    }

    @EachChunk
    @Schedule(onDemand = true)
    @Changed(Turned.class)
    static void rememberAxes(
            WorldTransformColumnsView current, PreviousTransformColumns previous, TurnedColumns turned) {
        for (int column = 0; column < ORIGIN_COLUMN; column++) {
            previous.column(column).copyFrom(current.column(column));
        }
        turned.lately().fill(false);
    }
}
