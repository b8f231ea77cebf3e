package dev.colonnade.steering;

import dev.colonnade.ecs.Component;
import dev.colonnade.scene.Vector3;

/**
 * Makes an {@link Agent} find its own way over the navigation grid, to what it seeks or to the next point of its route.
 * With no grid it goes straight. Steering writes all the fields.
 *
 * @param goal where it is heading
 * @param corner the next corner of its path, unless it is on the last leg
 */
@Component
public record Navigator(Status status, Vector3 goal, Vector3 corner, boolean lastLeg) {
    public static final Navigator DEFAULTS = new Navigator(Status.IDLE, Vector3.ZERO, Vector3.ZERO, false);

    /** How it is getting on. */
    public enum Status {
        /** It needs no path. */
        IDLE,
        /** It stands and waits for one. */
        SEARCHING,
        FOLLOWING,
        /** It stands, and tries again when the grid or the goal changes. */
        NO_WAY
    }
}
