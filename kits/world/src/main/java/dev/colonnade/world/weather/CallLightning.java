package dev.colonnade.world.weather;

import dev.colonnade.ecs.event.Event;

/** Asks for {@link Weather#strike}. One that it would refuse is ignored. */
@Event("weather:strike")
public record CallLightning(double x, double z) {}
