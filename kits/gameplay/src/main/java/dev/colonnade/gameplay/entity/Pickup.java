package dev.colonnade.gameplay.entity;

import dev.colonnade.ecs.EntityClass;
import dev.colonnade.gameplay.item.internal.bag.LootPile;
import dev.colonnade.gameplay.item.internal.bag.PickupBehavior;

/** Loot that lies in the world. A player takes what fits, and it is despawned once it is empty. */
@EntityClass(behaviors = PickupBehavior.class, components = LootPile.class)
public interface Pickup extends Carrier, Interactive {}
