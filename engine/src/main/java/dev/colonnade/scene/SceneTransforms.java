package dev.colonnade.scene;

import dev.colonnade.ecs.Changed;
import dev.colonnade.ecs.EachChunk;
import dev.colonnade.ecs.Schedule;
import dev.colonnade.ecs.Step;
import dev.colonnade.storage.column.FloatColumn;

/** Derives the two transforms that frames interpolate between. Chunks in which nothing moves cost nothing. */
final class SceneTransforms {
    static final String COMPOSE = "SceneTransforms.compose";

    private static final int ORIGIN_COLUMN = 9;

    private SceneTransforms() {}

    @EachChunk
    @Schedule(late = true)
    @Changed(WorldTransform.class)
    static void remember(WorldTransformColumnsView current, PreviousTransformColumns previous) {
        previous.copyFrom(current);
    }

    @EachChunk
    @Schedule(late = true, after = "remember")
    @Changed({Position.class, Rotation.class, Scale.class})
    static void compose(
            PositionColumnsView position,
            RotationColumnsView rotation,
            ScaleColumnsView scale,
            WorldTransformColumns current,
            PreviousTransformColumns previous,
            Step step) {
        for (int axis = 0; axis < 3; axis++) {
            if (step.simd()) {
                AxisVectorKernels.compose(axis, rotation, scale.column(axis), current);
            } else {
                AxisKernels.compose(axis, rotation, scale.column(axis), current);
            }
            current.column(ORIGIN_COLUMN + axis).copyFrom(position.column(axis));
        }
        startNewEntitiesInPlace(current, previous);
    }

    /** A new entity has no previous transform, and must not be seen flying in from anywhere. */
    private static void startNewEntitiesInPlace(WorldTransformColumns current, PreviousTransformColumns previous) {
        FloatColumn marker = previous.matrixTx();
        for (int row = 0; row < marker.rows(); row++) {
            if (Float.isNaN(marker.get(row))) {
                for (int column = 0; column < previous.columnCount(); column++) {
                    previous.column(column).set(row, current.column(column).get(row));
                }
            }
        }
    }
}
