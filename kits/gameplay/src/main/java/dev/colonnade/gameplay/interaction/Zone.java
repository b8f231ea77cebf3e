package dev.colonnade.gameplay.interaction;

import dev.colonnade.ecs.EntityClass;
import dev.colonnade.gameplay.actor.Measured;

/** A place that notices who comes and goes. An entity of a subclass does so if it is spawned with a {@link ZoneTrigger} or as a {@link GoalFlag}. */
@EntityClass(behaviors = ZoneBehavior.class)
public interface Zone extends Measured, Switchable {}
