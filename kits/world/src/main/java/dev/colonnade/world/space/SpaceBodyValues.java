package dev.colonnade.world.space;

import dev.colonnade.world.internal.Limit;
import dev.colonnade.world.internal.limit.SpaceLimits;
import java.util.Optional;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** What a {@link SpaceBody} holds. Programs cannot name it, so it may gain components. */
record SpaceBodyValues(
        Globe globe, Vector3dc position, Optional<Orbit> orbit, float spinSeconds, float tilt, float intensity)
        implements SpaceBody {
    SpaceBodyValues {
        SpaceLimits.PLACE.check("position", (float) position.get(position.maxComponent()));
        position = new Vector3d(position);
        SpaceLimits.PERIOD.check("spinSeconds", spinSeconds);
        Limit.RADIANS.check("tilt", tilt);
        SpaceLimits.INTENSITY.check("intensity", intensity);
    }

    @Override
    public SpaceBody withSpinSeconds(float seconds) {
        return new SpaceBodyValues(globe, position, orbit, seconds, tilt, intensity);
    }

    @Override
    public SpaceBody withOrbit(@Nullable Orbit value) {
        return new SpaceBodyValues(globe, position, Optional.ofNullable(value), spinSeconds, tilt, intensity);
    }

    @Override
    public SpaceBody withTilt(float value) {
        return new SpaceBodyValues(globe, position, orbit, spinSeconds, value, intensity);
    }

    @Override
    public SpaceBody withIntensity(float value) {
        return new SpaceBodyValues(globe, position, orbit, spinSeconds, tilt, value);
    }
}
