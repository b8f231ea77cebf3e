package dev.colonnade.gameplay.dialogue;

import dev.colonnade.ecs.Component;
import dev.colonnade.gameplay.entity.Talker;

/**
 * What a {@link Talker} says to a player who uses it. {@code TalkBehaviorOps.say} changes it.
 *
 * @param tree the ID of a dialogue, or empty
 */
@Component
public record Talk(String tree) {}
