package dev.colonnade.gameplay.entity;

import dev.colonnade.ecs.EntityClass;
import dev.colonnade.gameplay.dialogue.Talk;

/** An object that a player within its {@code range} can talk to, if it has a {@link Talk} tree. */
@EntityClass(behaviors = TalkBehavior.class)
public interface Talker extends Interactive {}
