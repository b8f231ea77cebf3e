package dev.colonnade.world.weather;

import dev.colonnade.ecs.Resource;

/**
 * The state of the level's weather, for a transition to {@code carry} into another level. Ask and change it through {@link Weather}.
 * The regions' own weather, the fog and the rule for wet ground belong to a level and stay behind.
 * No system may take it: the service writes it, and the scheduler keeps apart only those that take the service.
 *
 * @param cells the change that is under way, and the ground's wetness and snow
 * @param heldSeconds the time since the last change
 * @param changes how many the cycle has made
 */
@Resource
@SuppressWarnings("ArrayRecordComponent") // A resource's array is reached in place, with no garbage.
public record WeatherFront(double[] cells, double heldSeconds, int changes) {}
