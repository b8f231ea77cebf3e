package dev.colonnade.world.weather;

import dev.colonnade.ecs.event.Event;
import dev.colonnade.scene.OriginFocus;

/**
 * The sound of a stroke at an absolute place has reached the listener: the oldest entity with {@link OriginFocus}, or else the
 * world's origin.
 *
 * @param distance the metres that it has come
 */
@Event("weather:thunder")
public record ThunderHeard(double x, double y, double z, float distance) {}
