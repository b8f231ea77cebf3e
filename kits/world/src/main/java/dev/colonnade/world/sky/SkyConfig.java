package dev.colonnade.world.sky;

import java.util.List;

/** A level's sky and the time at which it starts. Immutable. */
public sealed interface SkyConfig permits SkyConfigValues {
    SkyConfig DEFAULTS = new SkyConfigValues(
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

    ClockState clock();

    /** In radians; negative in the south. */
    float latitude();

    /** In radians. At 0 every day is the same. */
    float axialTilt();

    /** Of the clouds, the gusts, the faint stars and luck. */
    long seed();

    SkyColors colors();

    Clouds clouds();

    Wind wind();

    /** Those beside the sun and the moon, and either of those by its name. */
    List<SkyBody> bodies();

    StarConfig stars();

    /** False indoors, where the time passes and the sky neither shows nor lights anything. */
    boolean drawn();

    SkyConfig withClock(ClockState value);

    SkyConfig withLatitude(float radians);

    SkyConfig withWind(Wind value);

    SkyConfig withStars(StarConfig value);

    SkyConfig withAxialTilt(float value);

    SkyConfig withSeed(long value);

    SkyConfig withColors(SkyColors value);

    SkyConfig withClouds(Clouds value);

    SkyConfig withBodies(List<SkyBody> values);

    SkyConfig withDrawn(boolean value);
}
