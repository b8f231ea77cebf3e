package dev.colonnade.gameplay.entity;

import dev.colonnade.ecs.EntityClass;

/** A prop that holds loot, and opens the loot window when a player uses it. */
@EntityClass
public interface Container extends Prop, Lootable {}
