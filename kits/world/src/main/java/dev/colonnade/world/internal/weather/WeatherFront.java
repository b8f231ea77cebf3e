package dev.colonnade.world.internal.weather;

import dev.colonnade.ecs.Resource;

/**
 * The state of the level's weather, which a transition may carry into another level.
 * It is not public, since the scheduler could not keep a system that took it apart from those that take the service.
 *
 * @param cells the change that is under way, and the ground's wetness and snow
 * @param heldSeconds the time since the last change
 * @param changes how many the cycle has made
 */
@Resource
@SuppressWarnings("ArrayRecordComponent") // A resource's array is reached in place, with no garbage.
record WeatherFront(double[] cells, double heldSeconds, int changes) {}
