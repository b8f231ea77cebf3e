package dev.colonnade.gameplay.interaction;

import dev.colonnade.collision.Intangible;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.gameplay.actor.Measured;
import dev.colonnade.gameplay.vitals.Mortal;

/** An object that stands in the way until it is hidden, turned off or destroyed. The kit owns its {@link Intangible}. */
@EntityClass(behaviors = ObstacleBehavior.class)
public interface Obstacle extends Mortal, Measured, Switchable {}
