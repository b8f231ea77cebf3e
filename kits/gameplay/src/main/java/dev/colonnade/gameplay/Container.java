package dev.colonnade.gameplay;

import dev.colonnade.ecs.EntityClass;
import dev.colonnade.gameplay.item.Lootable;

/** A prop that holds loot, and opens the loot window when a player uses it. */
@EntityClass
public interface Container extends Prop, Lootable {}
