package dev.colonnade.gameplay.entity;

import dev.colonnade.ecs.EntityClass;
import dev.colonnade.gameplay.interaction.internal.entity.InteractiveBehavior;

/** An object that players may use and click. */
@EntityClass(behaviors = InteractiveBehavior.class)
public interface Interactive extends Measured, Switchable {}
