package dev.colonnade.world.weather;

import dev.colonnade.ecs.event.Event;
import org.jspecify.annotations.Nullable;

/**
 * Asks for {@link Weather#set} or {@link Weather#setRegion}. One that those would refuse is ignored.
 *
 * @param region empty for the level
 * @param state null gives a region the level's weather again
 */
@Event("weather:set")
public record SetWeather(String region, @Nullable WeatherState state, float transitionSec) {}
