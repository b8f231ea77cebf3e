package dev.colonnade.scene.internal.transform;

import dev.colonnade.ecs.EachChunk;
import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Query;
import dev.colonnade.ecs.Reads;
import dev.colonnade.ecs.Rows;
import dev.colonnade.ecs.Schedule;
import dev.colonnade.ecs.With;
import dev.colonnade.ecs.Writes;
import dev.colonnade.render.internal.frame.InstanceBlock;
import dev.colonnade.scene.OriginFocus;
import dev.colonnade.scene.OriginShiftedEmitter;
import dev.colonnade.scene.PositionColumns;
import dev.colonnade.scene.PositionLookup;
import dev.colonnade.scene.SceneEntity;
import dev.colonnade.scene.WorldOriginRef;
import dev.colonnade.scene.internal.column.PresenceLookup;
import dev.colonnade.scene.internal.column.PreviousTransformColumns;
import dev.colonnade.storage.column.FloatColumn;

/** The systems of a {@link LargeWorld}. They come after the step's events, so that the places which those name are still right. */
final class OriginShifts {

    /** How far the origin moves in this step. Each step sets it before it is read, so it is no state. */
    static final class Shift {
        final float[] metres = new float[3];
        boolean happens;
    }

    private OriginShifts() {}

    @EachStep
    @Schedule(afterEvents = true)
    static void follow(
            @With({SceneEntity.class, OriginFocus.class}) Query focuses,
            Entities entities,
            PositionLookup position,
            PresenceLookup inScene,
            WorldOriginRef origin,
            OriginShiftedEmitter shifted,
            @Writes Shift shift) {
        shift.happens = false;
        if (focuses.isEmpty()) {
            return;
        }
        long root = oldest(focuses, entities);
        while (inScene.has(entities.parentOf(root))) {
            root = entities.parentOf(root);
        }
        float x = position.x(root);
        float y = position.y(root);
        float z = position.z(root);
        float farthest = Math.max(Math.abs(x), Math.max(Math.abs(y), Math.abs(z)));
        if (farthest > LargeWorld.REACH_METRES && Float.isFinite(farthest)) {
            shift.happens = true;
            shift.metres[0] = nearestStride(x);
            shift.metres[1] = nearestStride(y);
            shift.metres[2] = nearestStride(z);
            origin.x(origin.x() + shift.metres[0]);
            origin.y(origin.y() + shift.metres[1]);
            origin.z(origin.z() + shift.metres[2]);
            shifted.emit(shift.metres[0], shift.metres[1], shift.metres[2]);
        }
    }

    /** The transforms of the step before move too, or a frame would show everything on its way to the new origin. */
    @EachChunk
    @Schedule(afterEvents = true)
    static void move(
            Rows rows,
            PositionColumns position,
            PreviousTransformColumns previous,
            Entities entities,
            PresenceLookup inScene,
            @Reads Shift shift) {
        if (!shift.happens) {
            return;
        }
        for (int axis = 0; axis < 3; axis++) {
            previous.column(InstanceBlock.AXIS_COLUMNS + axis).add(-shift.metres[axis]);
        }
        for (int row = 0; row < rows.count(); row++) {
            if (!inScene.has(entities.parentOf(rows.entity(row)))) {
                for (int axis = 0; axis < 3; axis++) {
                    FloatColumn column = position.column(axis);
                    column.set(row, column.get(row) - shift.metres[axis]);
                }
            }
        }
    }

    private static long oldest(Query query, Entities entities) {
        long oldest = query.get(0);
        for (int i = 1; i < query.size(); i++) {
            oldest = entities.serial(query.get(i)) < entities.serial(oldest) ? query.get(i) : oldest;
        }
        return oldest;
    }

    /** Adding zero turns a negative zero into a plain one. */
    private static float nearestStride(float coordinate) {
        return (float) Math.rint(coordinate / LargeWorld.STRIDE_METRES) * LargeWorld.STRIDE_METRES + 0f;
    }
}
