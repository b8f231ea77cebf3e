package dev.colonnade.steering;

import dev.colonnade.ecs.Component;
import dev.colonnade.ecs.Entities;
import dev.colonnade.ecs.EntityRef;
import dev.colonnade.scene.Vector3;

/**
 * Sends an {@link Agent} to a point, or after an entity. It stays active once the agent is there.
 *
 * @param point where to go
 * @param target a scene entity whose place is copied to {@code point} in each step, or {@link Entities#NONE}. When it is
 *     gone, seeking stops.
 * @param reach how near counts as there, in metres
 * @param brakes whether it slows down so as to stop at that distance. Otherwise it runs through the point and comes back.
 * @param arrived set on coming within reach, when {@link SteeringEvents.Arrived} is sent, and cleared at twice that distance
 */
@Component
public record Seek(
        boolean active, Vector3 point, @EntityRef long target, float reach, boolean brakes, boolean arrived) {
    public static final Seek DEFAULTS = point(0, 0, 0);

    /** For a class whose entities are given somewhere to go later. */
    public static final Seek NOTHING = new Seek(false, Vector3.ZERO, Entities.NONE, DEFAULTS.reach, true, false);

    /** Arrives within 0.1 m of a point. */
    public static Seek point(float x, float y, float z) {
        return new Seek(true, new Vector3(x, y, z), Entities.NONE, 0.1f, true, false);
    }

    /** Arrives within a metre of an entity, and follows it. */
    public static Seek entity(long target) {
        return new Seek(true, Vector3.ZERO, target, 1, true, false);
    }

    public Seek withReach(float metres) {
        return new Seek(active, point, target, metres, brakes, arrived);
    }

    public Seek atFullSpeed() {
        return new Seek(active, point, target, reach, false, arrived);
    }
}
