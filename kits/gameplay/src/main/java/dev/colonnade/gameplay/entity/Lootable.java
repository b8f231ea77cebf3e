package dev.colonnade.gameplay.entity;

import dev.colonnade.ecs.EntityClass;
import dev.colonnade.gameplay.item.internal.bag.ContainerBehavior;
import dev.colonnade.gameplay.item.internal.bag.LootPile;

/** A carrier with no limit of slots, which a player opens by using it. */
@EntityClass(behaviors = ContainerBehavior.class, components = LootPile.class)
public interface Lootable extends Carrier, Interactive {}
