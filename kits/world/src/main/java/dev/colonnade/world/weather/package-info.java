/** The weather of a level and of its regions: {@link dev.colonnade.world.weather.Weather} asks and changes it. */
@NullMarked
package dev.colonnade.world.weather;

import org.jspecify.annotations.NullMarked;
