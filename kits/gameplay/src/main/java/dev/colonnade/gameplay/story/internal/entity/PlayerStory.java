package dev.colonnade.gameplay.story.internal.entity;

import dev.colonnade.ecs.Component;
import dev.colonnade.gameplay.story.Variables;

/**
 * A player's part of the story. Only the kit writes it; read it through {@link Variables}.
 *
 * @param digest differs when the memory does
 */
@Component
public record PlayerStory(StoryMemory memory, long digest) {}
