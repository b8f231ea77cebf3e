package dev.colonnade.gameplay.item;

import dev.colonnade.ecs.EntityClass;
import dev.colonnade.gameplay.interaction.Interactive;

/** A carrier with no limit of slots, which a player opens by using it. */
@EntityClass(behaviors = ContainerBehavior.class, components = LootPile.class)
public interface Lootable extends Carrier, Interactive {}
