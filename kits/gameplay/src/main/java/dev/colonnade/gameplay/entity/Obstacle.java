package dev.colonnade.gameplay.entity;

import dev.colonnade.collision.Intangible;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.gameplay.interaction.internal.entity.ObstacleBehavior;

/** An object that stands in the way until it is hidden, turned off or destroyed. The kit owns its {@link Intangible}. */
@EntityClass(behaviors = ObstacleBehavior.class)
public interface Obstacle extends Mortal, Measured, Switchable {}
