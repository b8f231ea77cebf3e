package dev.colonnade.steering.internal;

import dev.colonnade.ecs.Entities;
import dev.colonnade.navigation.Navigation;
import dev.colonnade.navigation.NavigationGrid;
import dev.colonnade.navigation.PathFinder;
import dev.colonnade.scene.PositionLookup;
import dev.colonnade.steering.Navigator;
import dev.colonnade.steering.NavigatorColumns;
import dev.colonnade.steering.NavigatorEditor;
import dev.colonnade.steering.NoWayEmitter;
import dev.colonnade.steering.SeekLookup;

/**
 * What {@link Navigator} does. Steering notes where each is heading, the next step asks for the path, and steering then
 * aims at its corners instead.
 */
final class Navigating {
    /** The steps between two looks along a path, for a short cut or for a wall that has come between. */
    private static final int LOOK_INTERVAL = 8;

    private Navigating() {}

    static void ask(
            long entity, NavigatorEditor navigator, PositionLookup position, SeekLookup seek, Navigation navigation) {
        PathFinder paths = navigation.paths();
        if (navigator.status(entity) == Navigator.Status.IDLE
                || navigation.grid().columns() == 0) {
            paths.forget(entity);
        } else if (seek.has(entity) && seek.active(entity) && seek.target(entity) != Entities.NONE) {
            // Walls have margins, in which a player who is no agent may well stand.
            paths.requestNear(
                    entity, position.x(entity), position.z(entity), navigator.goalX(entity), navigator.goalZ(entity));
        } else {
            paths.request(
                    entity, position.x(entity), position.z(entity), navigator.goalX(entity), navigator.goalZ(entity));
        }
    }

    /** The phase differs between agents, so that they do not all look in one step. */
    static void follow(
            long entity,
            NavigatorEditor navigator,
            PositionLookup position,
            PathFinder paths,
            NoWayEmitter noWay,
            long phase) {
        Navigator.Status was = navigator.status(entity);
        if (was == Navigator.Status.IDLE) {
            return;
        }
        paths.advance(entity, position.x(entity), position.z(entity), phase % LOOK_INTERVAL == 0);
        Navigator.Status now = switch (paths.result(entity)) {
            case NONE -> Navigator.Status.SEARCHING;
            case FOUND -> Navigator.Status.FOLLOWING;
            case NO_WAY -> Navigator.Status.NO_WAY;
        };
        navigator.status(entity, now);
        if (now == Navigator.Status.FOLLOWING) {
            navigator.lastLeg(entity, paths.cornerCount(entity) == 1);
            navigator.cornerX(entity, paths.cornerX(entity, 0));
            navigator.cornerY(entity, position.y(entity));
            navigator.cornerZ(entity, paths.cornerZ(entity, 0));
        } else if (now == Navigator.Status.NO_WAY && was != now) {
            noWay.emitTo(entity, entity);
        }
    }

    static void aim(Agents agents, NavigatorColumns navigator, NavigationGrid grid) {
        for (int row = 0; row < agents.count; row++) {
            if (agents.heading[row] != Agents.PLACE || agents.flies[row] != 0 || grid.columns() == 0) {
                navigator.status().set(row, Navigator.Status.IDLE);
                continue;
            }
            Navigator.Status status = navigator.status().get(row);
            float jump = Math.abs(agents.aimX[row] - navigator.goalX().get(row))
                    + Math.abs(agents.aimZ[row] - navigator.goalZ().get(row));
            navigator.goalX().set(row, agents.aimX[row]);
            navigator.goalY().set(row, agents.aimY[row]);
            navigator.goalZ().set(row, agents.aimZ[row]);
            if (status == Navigator.Status.IDLE) {
                navigator.status().set(row, Navigator.Status.SEARCHING);
            } else if (status == Navigator.Status.NO_WAY && jump >= grid.cellSize()) {
                // It starts afresh, so that a game which answers with another goal hears if that fails too.
                navigator.status().set(row, Navigator.Status.IDLE);
            }
            if (status != Navigator.Status.FOLLOWING) {
                agents.pace[row] = 0;
            } else if (!navigator.lastLeg().get(row)) {
                agents.aimX[row] = navigator.cornerX().get(row);
                agents.aimZ[row] = navigator.cornerZ().get(row);
                agents.stop[row] = Agents.NO_STOP;
            }
        }
    }
}
