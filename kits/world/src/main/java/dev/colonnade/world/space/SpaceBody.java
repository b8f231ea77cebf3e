package dev.colonnade.world.space;

import dev.colonnade.world.internal.Limit;
import dev.colonnade.world.internal.limit.SpaceLimits;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * A globe in its place.
 *
 * @param position absolute. With an orbit, it is added to that.
 * @param spinSeconds the time of one turn, eastwards, or 0 for none. A negative one turns it backwards.
 * @param tilt how far its north pole leans from +Z, around X
 * @param intensity a sun's light, as the planet nearest to it at the start gets it
 */
public record SpaceBody(
        Globe globe, Vector3dc position, @Nullable Orbit orbit, float spinSeconds, float tilt, float intensity) {
    /**
     * A circle in the XY plane, anticlockwise as seen from +Z.
     *
     * @param around the ID of an earlier body, or null for the origin
     * @param periodSeconds the time of one round, or 0 to stand still
     * @param phase the angle from +X at the start
     * @param inclination how far the plane is turned around X
     */
    public record Orbit(@Nullable String around, float radius, float periodSeconds, float phase, float inclination) {
        public Orbit {
            SpaceLimits.RADIUS.check("radius", radius);
            SpaceLimits.PERIOD.check("periodSeconds", periodSeconds);
            Limit.RADIANS.check("phase", phase);
            Limit.RADIANS.check("inclination", inclination);
        }
    }

    public SpaceBody {
        SpaceLimits.PLACE.check("position", (float) position.get(position.maxComponent()));
        position = new Vector3d(position);
        SpaceLimits.PERIOD.check("spinSeconds", spinSeconds);
        Limit.RADIANS.check("tilt", tilt);
        SpaceLimits.INTENSITY.check("intensity", intensity);
    }

    /** One that stands still. */
    public static SpaceBody at(Globe globe, double x, double y, double z) {
        return new SpaceBody(globe, new Vector3d(x, y, z), null, 0, 0, 1.5f);
    }

    public static SpaceBody orbiting(Globe globe, Orbit orbit) {
        return new SpaceBody(globe, new Vector3d(), orbit, 0, 0, 1.5f);
    }

    public SpaceBody withSpinSeconds(float seconds) {
        return new SpaceBody(globe, position, orbit, seconds, tilt, intensity);
    }
}
