package dev.colonnade.gameplay.entity;

import dev.colonnade.ecs.EntityClass;
import dev.colonnade.gameplay.actor.Player;

/** An entity that attacks with the game's moves. A {@link Player} does so by its input, and any other when it is told to. */
@EntityClass(behaviors = AttackBehavior.class)
public interface Fighter extends Mortal, Measured {}
