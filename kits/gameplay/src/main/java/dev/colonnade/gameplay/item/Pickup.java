package dev.colonnade.gameplay.item;

import dev.colonnade.ecs.EntityClass;
import dev.colonnade.gameplay.interaction.Interactive;

/** Loot that lies in the world. A player takes what fits, and it is despawned once it is empty. */
@EntityClass(behaviors = PickupBehavior.class, components = LootPile.class)
public interface Pickup extends Carrier, Interactive {}
