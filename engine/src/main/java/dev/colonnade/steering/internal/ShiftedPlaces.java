package dev.colonnade.steering.internal;

import dev.colonnade.ecs.EachChunk;
import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Rows;
import dev.colonnade.ecs.Schedule;
import dev.colonnade.ecs.With;
import dev.colonnade.ecs.Writes;
import dev.colonnade.navigation.Navigation;
import dev.colonnade.navigation.internal.CostGrid;
import dev.colonnade.scene.OriginShiftedEvents;
import dev.colonnade.scene.PositionLookup;
import dev.colonnade.scene.SceneEntity;
import dev.colonnade.scene.SceneEvents.OriginShifted;
import dev.colonnade.scene.Vector3;
import dev.colonnade.steering.Agent;
import dev.colonnade.steering.NavigatorColumns;
import dev.colonnade.steering.RoamColumns;
import dev.colonnade.steering.RouteColumns;
import dev.colonnade.steering.SeekColumns;
import dev.colonnade.storage.column.FloatColumn;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Moves the places that agents keep, and the navigation grid, right after a large world has shifted its origin. */
final class ShiftedPlaces {
    private ShiftedPlaces() {}

    @EachStep
    @Schedule(afterEvents = true, late = true)
    static void shiftGrid(OriginShiftedEvents shifts, @Writes Navigation navigation) {
        for (int i = 0; i < shifts.eventCount(); i++) {
            ((CostGrid) navigation.grid()).move(-shifts.x(i), -shifts.z(i));
        }
    }

    @EachChunk
    @With({Agent.class, SceneEntity.class})
    @Schedule(afterEvents = true, late = true)
    static void shiftAgents(
            Rows rows,
            @Nullable SeekColumns seek,
            @Nullable RouteColumns route,
            @Nullable RoamColumns roam,
            @Nullable NavigatorColumns navigator,
            Entities entities,
            PositionLookup inScene,
            OriginShiftedEvents shifts) {
        for (int i = 0; i < shifts.eventCount(); i++) {
            OriginShifted by = shifts.get(i);
            for (int row = 0; row < rows.count(); row++) {
                if (inScene.has(entities.parentOf(rows.entity(row)))) {
                    continue;
                }
                if (seek != null) {
                    shift(seek.pointX(), seek.pointY(), seek.pointZ(), row, by);
                }
                if (route != null) {
                    route.points().set(row, shifted(route.points().get(row), by));
                }
                if (roam != null) {
                    shift(roam.homeX(), roam.homeY(), roam.homeZ(), row, by);
                    shift(roam.legSpotX(), roam.legSpotY(), roam.legSpotZ(), row, by);
                }
                if (navigator != null) {
                    shift(navigator.goalX(), navigator.goalY(), navigator.goalZ(), row, by);
                    shift(navigator.cornerX(), navigator.cornerY(), navigator.cornerZ(), row, by);
                }
            }
        }
    }

    private static void shift(FloatColumn x, FloatColumn y, FloatColumn z, int row, OriginShifted by) {
        x.set(row, x.get(row) - by.x());
        y.set(row, y.get(row) - by.y());
        z.set(row, z.get(row) - by.z());
    }

    private static List<Vector3> shifted(List<Vector3> points, OriginShifted by) {
        return points.stream()
                .map(point -> new Vector3(point.x() - by.x(), point.y() - by.y(), point.z() - by.z()))
                .toList();
    }
}
