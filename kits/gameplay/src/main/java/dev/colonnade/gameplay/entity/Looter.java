package dev.colonnade.gameplay.entity;

import dev.colonnade.ecs.EntityClass;
import dev.colonnade.gameplay.item.internal.bag.LeftLoot;
import dev.colonnade.gameplay.item.internal.bag.LooterState;

/** A carrier that, as a player, takes pick-ups and opens containers. */
@EntityClass(components = {LooterState.class, LeftLoot.class})
public interface Looter extends Carrier {}
