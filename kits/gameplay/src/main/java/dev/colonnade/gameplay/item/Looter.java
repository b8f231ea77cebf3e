package dev.colonnade.gameplay.item;

import dev.colonnade.ecs.EntityClass;

/** A carrier that, as a player, takes pick-ups and opens containers. */
@EntityClass(components = {LooterState.class, LeftLoot.class})
public interface Looter extends Carrier {}
