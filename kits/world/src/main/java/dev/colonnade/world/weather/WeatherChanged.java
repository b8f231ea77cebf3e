package dev.colonnade.world.weather;

import dev.colonnade.ecs.event.Event;

/**
 * The weather has begun to change.
 *
 * @param region empty for the level. A region that has the level's weather has no event of its own when that changes.
 */
@Event("weather:changed")
public record WeatherChanged(String region, WeatherState state, WeatherState previous, float transitionSec) {}
