package dev.colonnade.gameplay.item;

import dev.colonnade.ecs.EntityClass;
import dev.colonnade.gameplay.vitals.Mortal;

/** A mortal that leaves loot when it dies. */
@EntityClass(behaviors = DropBehavior.class)
public interface Dropper extends Mortal {}
