package dev.colonnade.gameplay.dialogue;

import dev.colonnade.ecs.EntityClass;

/** A player that can be in a {@link Conversation}. */
@EntityClass(components = Conversation.class)
public interface Conversing {}
