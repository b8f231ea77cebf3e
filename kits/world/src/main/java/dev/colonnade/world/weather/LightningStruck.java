package dev.colonnade.world.weather;

import dev.colonnade.ecs.event.Event;

/** Lightning has struck the ground at an absolute place. */
@Event("weather:lightning")
public record LightningStruck(double x, double y, double z) {}
