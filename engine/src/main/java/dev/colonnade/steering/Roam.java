package dev.colonnade.steering;

import dev.colonnade.ecs.Component;
import dev.colonnade.scene.Vector3;

/**
 * Lets an {@link Agent} stroll between random spots around its home, and pause at each. It picks only spots to which no
 * wall of the navigation grid bars the straight way.
 *
 * @param active false stops it where it is
 * @param radius in metres from home
 * @param speed in metres a second, up to the agent's own
 * @param minPause in seconds
 * @param maxPause in seconds. One below {@code minPause} counts as that.
 * @param hasHome while this is false, the next place where it roams becomes its home
 * @param leg what it is doing now
 */
@Component
public record Roam(
        boolean active,
        float radius,
        float speed,
        float minPause,
        float maxPause,
        boolean hasHome,
        Vector3 home,
        Leg leg) {
    public static final Roam DEFAULTS = within(5);

    /**
     * A walk to a spot, or a pause.
     *
     * @param seconds until the pause ends, or until it gives up a walk that something hinders
     */
    public record Leg(boolean walking, Vector3 spot, float seconds) {}

    /** At a metre a second around where it starts, with pauses of 1 to 3 seconds. */
    public static Roam within(float radius) {
        return new Roam(true, radius, 1, 1, 3, false, Vector3.ZERO, new Leg(false, Vector3.ZERO, 0));
    }

    public Roam withHome(float x, float y, float z) {
        return new Roam(active, radius, speed, minPause, maxPause, true, new Vector3(x, y, z), leg);
    }

    public Roam withSpeed(float metresPerSecond) {
        return new Roam(active, radius, metresPerSecond, minPause, maxPause, hasHome, home, leg);
    }

    public Roam withPauses(float minSeconds, float maxSeconds) {
        return new Roam(active, radius, speed, minSeconds, maxSeconds, hasHome, home, leg);
    }
}
