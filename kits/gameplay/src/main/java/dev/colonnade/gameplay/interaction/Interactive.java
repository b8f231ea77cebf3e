package dev.colonnade.gameplay.interaction;

import dev.colonnade.ecs.EntityClass;
import dev.colonnade.gameplay.actor.Measured;

/** An object that players may use and click. */
@EntityClass(behaviors = InteractiveBehavior.class)
public interface Interactive extends Measured, Switchable {}
