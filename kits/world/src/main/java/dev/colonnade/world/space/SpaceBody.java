package dev.colonnade.world.space;

import dev.colonnade.world.internal.Limit;
import dev.colonnade.world.internal.limit.SpaceLimits;
import java.util.Optional;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** A globe in its place. Immutable: each {@code with} returns a changed copy. */
public sealed interface SpaceBody permits SpaceBodyValues {
    /**
     * A circle in the XY plane, anticlockwise as seen from +Z.
     *
     * @param around the ID of an earlier body, or null for the origin
     * @param periodSeconds the time of one round, or 0 to stand still
     * @param phase the angle from +X at the start
     * @param inclination how far the plane is turned around X
     */
    record Orbit(@Nullable String around, float radius, float periodSeconds, float phase, float inclination) {
        public Orbit {
            SpaceLimits.RADIUS.check("radius", radius);
            SpaceLimits.PERIOD.check("periodSeconds", periodSeconds);
            Limit.RADIANS.check("phase", phase);
            Limit.RADIANS.check("inclination", inclination);
        }
    }

    /** One that stands still. */
    static SpaceBody at(Globe globe, double x, double y, double z) {
        return new SpaceBodyValues(globe, new Vector3d(x, y, z), Optional.empty(), 0, 0, 1.5f);
    }

    Globe globe();

    /** Absolute. With an orbit, it is added to that. */
    Vector3dc position();

    Optional<Orbit> orbit();

    /** The time of one turn, eastwards, or 0 for none. A negative one turns it backwards. */
    float spinSeconds();

    /** How far its north pole leans from +Z, around X. */
    float tilt();

    /** A sun's light, as the planet nearest to it at the start gets it. */
    float intensity();

    SpaceBody withSpinSeconds(float seconds);

    /** Null makes it empty. */
    SpaceBody withOrbit(@Nullable Orbit value);

    SpaceBody withTilt(float value);

    SpaceBody withIntensity(float value);
}
