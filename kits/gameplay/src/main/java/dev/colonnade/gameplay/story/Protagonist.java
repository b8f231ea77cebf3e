package dev.colonnade.gameplay.story;

import dev.colonnade.ecs.EntityClass;

/** A player that has variables of its own. */
@EntityClass(components = PlayerStory.class)
public interface Protagonist {}
