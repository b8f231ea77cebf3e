package dev.colonnade.gameplay.entity;

import dev.colonnade.ecs.EntityClass;
import dev.colonnade.gameplay.item.internal.bag.DropBehavior;

/** A mortal that leaves loot when it dies. */
@EntityClass(behaviors = DropBehavior.class)
public interface Dropper extends Mortal {}
