package dev.colonnade.steering;

import dev.colonnade.ecs.Component;
import dev.colonnade.scene.Vector3;
import java.util.List;

/**
 * A path of points for an {@link Agent} to follow. It passes them at full speed, and brakes for the ends of a route that
 * is no loop.
 *
 * @param active true plays it, from {@code next}, and false stops the agent where it is
 * @param reach how near it must come to a point before it heads for the next, in metres
 * @param next the index of the point that it is heading for. One past the end counts as the last.
 * @param backwards whether it goes through the points from the last to the first
 */
@Component
public record Route(boolean active, List<Vector3> points, Repeat repeat, float reach, int next, boolean backwards) {
    public static final Route DEFAULTS = through();

    /** What follows the last point. */
    public enum Repeat {
        /** It stops, sends {@link SteeringEvents.PathEnd}, and is ready to play again from the start. */
        ONCE,
        LOOP,
        BACK_AND_FORTH
    }

    /** Once through these points, passing each within 0.25 m. */
    public static Route through(Vector3... points) {
        return new Route(true, List.of(points), Repeat.ONCE, 0.25f, 0, false);
    }

    public Route withRepeat(Repeat how) {
        return new Route(active, points, how, reach, next, backwards);
    }

    public Route withReach(float metres) {
        return new Route(active, points, repeat, metres, next, backwards);
    }
}
