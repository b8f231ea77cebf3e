package dev.colonnade.world.weather;

import dev.colonnade.world.weather.WeatherEvents.SetWeather;

/**
 * The weather of a level and of its terrain's regions. Places are absolute. A region has the level's weather until it is given its
 * own, and amounts blend across its border.
 *
 * <p>Any system may take it as {@code @Reads}, and the questions make no garbage. Change it between steps, or as {@code @Writes} in a
 * once-a-step system; each change also has an event, such as {@link SetWeather}. A bad number or an unknown region throws
 * {@link IllegalArgumentException}.
 */
public interface Weather {
    /** In metres a second. */
    float SPEED_OF_SOUND = 343;

    /** The level's state, or the one that it is changing to. */
    WeatherState state();

    /** The same for the region at a place. */
    WeatherState stateAt(double x, double z);

    /** From 0 to 1: 0.6 in rain, and 1 in a storm. */
    float rainAt(double x, double z);

    /** From 0 to 1. */
    float snowfallAt(double x, double z);

    /** The share of the sky that the weather covers. */
    float cloudCoverAt(double x, double z);

    /** What a metre of the weather's fog hides. */
    float fogDensityAt(double x, double z);

    /** The ground, from dry at 0 to soaked at 1. */
    float wetnessAt(double x, double z);

    /** The share of level ground that fallen snow covers. */
    float snowCoverAt(double x, double z);

    /** Changes the level's weather over its usual time. */
    void set(WeatherState state);

    /** Changes it from whatever it is now, even in the middle of another change. With no time, the ground's wetness and snow jump too. */
    void set(WeatherState state, float transitionSeconds);

    /** The same for one region. */
    void setRegion(String region, WeatherState state, float transitionSeconds);

    /** Gives a region the level's weather again. */
    void resetRegion(String region, float transitionSeconds);

    /** Whether any region has a weather of its own, or is changing to one. */
    boolean hasRegionWeather();

    WetGround wetGround();

    void setWetGround(WetGround mode);

    WeatherFog fog();

    void setFog(WeatherFog fog);

    /** Whether the level's weather changes by itself. */
    boolean isCycling();

    void setCycling(boolean cycles);

    /** Has lightning strike the ground at a place, in any weather. */
    void strike(double x, double z);
}
