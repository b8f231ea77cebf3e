package dev.colonnade.world.weather;

import dev.colonnade.ecs.event.Event;
import dev.colonnade.mesh.Color;
import dev.colonnade.scene.OriginFocus;
import org.jspecify.annotations.Nullable;

/** What the weather tells, and what it may be asked. */
public final class WeatherEvents {
    /**
     * The weather has begun to change.
     *
     * @param region empty for the level. A region that has the level's weather has no event of its own when that changes.
     */
    @Event("weather:changed")
    public record WeatherChanged(String region, WeatherState state, WeatherState previous, float transitionSeconds) {}

    /** Lightning has struck the ground at an absolute place. */
    @Event("weather:lightning")
    public record LightningStruck(double x, double y, double z) {}

    /**
     * The sound of a stroke at an absolute place has reached the listener: the oldest entity with {@link OriginFocus}, or else the
     * world's origin.
     *
     * @param distance the metres that it has come
     */
    @Event("weather:thunder")
    public record ThunderHeard(double x, double y, double z, float distance) {}

    /**
     * Asks for {@link Weather#set}, {@link Weather#setRegion} or {@link Weather#resetRegion}. One that those would refuse is ignored.
     *
     * @param region empty for the level
     * @param state null gives a region the level's weather again
     */
    @Event("weather:set")
    public record SetWeather(String region, @Nullable WeatherState state, float transitionSeconds) {}

    /** Asks for {@link Weather#setWetGround}, {@link Weather#setFog} and {@link Weather#setCycling}. What is null stays as it is. */
    @Event("weather:setRules")
    public record SetWeatherRules(
            @Nullable WetGround wetGround,
            @Nullable Float fogDensity,
            @Nullable Color fogColor,
            @Nullable Boolean cycling) {}

    /** Asks for {@link Weather#strike}. One that it would refuse is ignored. */
    @Event("weather:strike")
    public record CallLightning(double x, double z) {}

    private WeatherEvents() {}
}
