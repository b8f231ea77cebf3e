package dev.colonnade.gameplay.entity;

import dev.colonnade.ecs.EntityClass;
import dev.colonnade.steering.Agent;
import dev.colonnade.steering.Roam;
import dev.colonnade.steering.Route;

/** An {@link Npc} that walks its {@link Route} while it has one, and otherwise {@linkplain Roam roams}. */
@EntityClass(components = {Agent.class, Route.class, Roam.class})
public interface WalkingNpc extends Npc {}
