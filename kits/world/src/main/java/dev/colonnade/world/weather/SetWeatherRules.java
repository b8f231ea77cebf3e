package dev.colonnade.world.weather;

import dev.colonnade.ecs.event.Event;
import dev.colonnade.mesh.Color;
import org.jspecify.annotations.Nullable;

/** Asks for {@link Weather#setWetGround}, {@link Weather#setFog} and {@link Weather#setCycling}. What is null stays as it is. */
@Event("weather:setRules")
public record SetWeatherRules(
        @Nullable WetGround wetGround,
        @Nullable Float fogDensity,
        @Nullable Color fogColor,
        @Nullable Boolean cycling) {}
