package dev.colonnade.world.sky;

import dev.colonnade.world.config.OutdoorSection;
import dev.colonnade.world.internal.sky.model.SkyLimits;
import java.util.List;
import java.util.stream.Stream;

/**
 * A level's sky and the time at which it starts. Immutable.
 *
 * @param latitude in radians; negative in the south
 * @param axialTilt in radians. At 0 every day is the same.
 * @param seed of the clouds, the gusts, the faint stars and luck
 * @param bodies those beside the sun and the moon, and either of those by its name
 * @param drawn false indoors, where the time passes and the sky neither shows nor lights anything
 */
public record SkyConfig(
        ClockState clock,
        float latitude,
        float axialTilt,
        long seed,
        SkyColors colors,
        Clouds clouds,
        Wind wind,
        List<SkyBody> bodies,
        StarConfig stars,
        boolean drawn)
        implements OutdoorSection {
    public static final SkyConfig DEFAULTS = new SkyConfig(
            ClockState.DEFAULTS,
            0.6f,
            0.4091f,
            1,
            SkyPreset.TEMPERATE.colors(),
            Clouds.DEFAULTS,
            Wind.DEFAULTS,
            List.of(),
            StarConfig.DEFAULTS,
            true);

    public SkyConfig {
        SkyLimits.QUARTER_TURN.check("latitude", latitude);
        SkyLimits.AXIAL_TILT.check("axialTilt", axialTilt);
        bodies = List.copyOf(bodies);
        if (bodies.stream().map(SkyBody::name).distinct().count() < bodies.size()) {
            throw new IllegalArgumentException("Two of the sky's bodies have the same name");
        }
        Stream<String> names =
                Stream.concat(Stream.of("sun", "moon"), bodies.stream().map(SkyBody::name));
        SkyLimits.count("bodies", (int) names.distinct().count(), SkyBodies.MAX_BODIES);
    }

    public SkyConfig withClock(ClockState value) {
        return new SkyConfig(value, latitude, axialTilt, seed, colors, clouds, wind, bodies, stars, drawn);
    }

    public SkyConfig withLatitude(float radians) {
        return new SkyConfig(clock, radians, axialTilt, seed, colors, clouds, wind, bodies, stars, drawn);
    }

    public SkyConfig withLook(SkyColors newColors, Clouds newClouds) {
        return new SkyConfig(clock, latitude, axialTilt, seed, newColors, newClouds, wind, bodies, stars, drawn);
    }

    public SkyConfig withWind(Wind value) {
        return new SkyConfig(clock, latitude, axialTilt, seed, colors, clouds, value, bodies, stars, drawn);
    }

    public SkyConfig withBodies(SkyBody... values) {
        return new SkyConfig(clock, latitude, axialTilt, seed, colors, clouds, wind, List.of(values), stars, drawn);
    }

    public SkyConfig withStars(StarConfig value) {
        return new SkyConfig(clock, latitude, axialTilt, seed, colors, clouds, wind, bodies, value, drawn);
    }
}
