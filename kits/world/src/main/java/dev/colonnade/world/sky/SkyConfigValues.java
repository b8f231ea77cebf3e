package dev.colonnade.world.sky;

import dev.colonnade.world.internal.sky.model.SkyLimits;
import java.util.List;
import java.util.stream.Stream;

/** What a {@link SkyConfig} holds. Programs cannot name it, so it may gain components. */
record SkyConfigValues(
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
        implements SkyConfig {
    SkyConfigValues {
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

    @Override
    public SkyConfig withClock(ClockState value) {
        return new SkyConfigValues(value, latitude, axialTilt, seed, colors, clouds, wind, bodies, stars, drawn);
    }

    @Override
    public SkyConfig withLatitude(float radians) {
        return new SkyConfigValues(clock, radians, axialTilt, seed, colors, clouds, wind, bodies, stars, drawn);
    }

    @Override
    public SkyConfig withWind(Wind value) {
        return new SkyConfigValues(clock, latitude, axialTilt, seed, colors, clouds, value, bodies, stars, drawn);
    }

    @Override
    public SkyConfig withStars(StarConfig value) {
        return new SkyConfigValues(clock, latitude, axialTilt, seed, colors, clouds, wind, bodies, value, drawn);
    }

    @Override
    public SkyConfig withAxialTilt(float value) {
        return new SkyConfigValues(clock, latitude, value, seed, colors, clouds, wind, bodies, stars, drawn);
    }

    @Override
    public SkyConfig withSeed(long value) {
        return new SkyConfigValues(clock, latitude, axialTilt, value, colors, clouds, wind, bodies, stars, drawn);
    }

    @Override
    public SkyConfig withColors(SkyColors value) {
        return new SkyConfigValues(clock, latitude, axialTilt, seed, value, clouds, wind, bodies, stars, drawn);
    }

    @Override
    public SkyConfig withClouds(Clouds value) {
        return new SkyConfigValues(clock, latitude, axialTilt, seed, colors, value, wind, bodies, stars, drawn);
    }

    @Override
    public SkyConfig withBodies(List<SkyBody> values) {
        return new SkyConfigValues(clock, latitude, axialTilt, seed, colors, clouds, wind, values, stars, drawn);
    }

    @Override
    public SkyConfig withDrawn(boolean value) {
        return new SkyConfigValues(clock, latitude, axialTilt, seed, colors, clouds, wind, bodies, stars, value);
    }
}
