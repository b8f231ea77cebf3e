package dev.colonnade.gameplay.quest;

import dev.colonnade.ecs.EntityClass;
import dev.colonnade.gameplay.story.Protagonist;

/** A player that has variables and quests of its own. */
@EntityClass(components = PlayerQuests.class)
public interface Adventurer extends Protagonist {}
