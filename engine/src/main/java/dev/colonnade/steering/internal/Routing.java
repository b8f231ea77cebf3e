package dev.colonnade.steering.internal;

import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.Rows;
import dev.colonnade.ecs.column.ValueColumn;
import dev.colonnade.scene.Vector3;
import dev.colonnade.steering.PathEndEmitter;
import dev.colonnade.steering.Route;
import dev.colonnade.steering.RouteColumns;
import java.util.List;

/** What {@link Route} does. */
final class Routing {
    private Routing() {}

    static void aim(Agents agents, Rows rows, Entities entities, RouteColumns route, PathEndEmitter pathEnd) {
        float[] reach = agents.spareFloats[0];
        Settings.load(route.reach(), reach, "route.reach", rows, entities);
        for (int row = 0; row < agents.count; row++) {
            int size = agents.isFree(row) && route.active().get(row)
                    ? route.points().length(row)
                    : 0;
            if (size > 0 && follow(agents, row, route, size, reach[row])) {
                pathEnd.emitTo(rows.entity(row), rows.entity(row));
            }
        }
    }

    /** Returns whether the route has ended. */
    private static boolean follow(Agents agents, int row, RouteColumns route, int size, float reach) {
        ValueColumn<List<Vector3>> points = route.points();
        int next = Math.clamp(route.next().get(row), 0, size - 1);
        boolean backwards = route.backwards().get(row);
        int first = backwards ? size - 1 : 0;
        int onwards = backwards ? -1 : 1;
        boolean atEnd = next == size - 1 - first;
        Route.Repeat repeat = route.repeat().get(row);
        boolean brakes = atEnd && (repeat != Route.Repeat.LOOP || size == 1);
        float squared = agents.aim(
                row,
                Agents.PLACE,
                points.floatAt(row, next, 0),
                points.floatAt(row, next, 1),
                points.floatAt(row, next, 2));
        agents.stop[row] = brakes ? 0 : Agents.NO_STOP;
        float near = agents.nearEnough(row, reach, brakes);
        if (squared > near * near) {
            return false;
        }
        if (!atEnd) {
            route.next().set(row, next + onwards);
        } else if (repeat == Route.Repeat.BACK_AND_FORTH) {
            route.backwards().set(row, !backwards);
            route.next().set(row, Math.clamp(next - onwards, 0, size - 1));
        } else {
            route.next().set(row, first);
            route.active().set(row, repeat == Route.Repeat.LOOP);
        }
        return atEnd && repeat == Route.Repeat.ONCE;
    }
}
