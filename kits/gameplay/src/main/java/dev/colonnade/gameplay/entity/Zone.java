package dev.colonnade.gameplay.entity;

import dev.colonnade.ecs.EntityClass;
import dev.colonnade.gameplay.interaction.ZoneTrigger;

/** A place that notices who comes and goes. An entity of a subclass does so if it is spawned with a {@link ZoneTrigger} or as a {@code goalZone}. */
@EntityClass(behaviors = ZoneBehavior.class)
public interface Zone extends Measured, Switchable {}
