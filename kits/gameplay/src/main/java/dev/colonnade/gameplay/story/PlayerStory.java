package dev.colonnade.gameplay.story;

import dev.colonnade.ecs.Component;

/**
 * A player's part of the story. Only the kit writes it; read it through {@link Variables}.
 *
 * @param digest differs when the memory does
 */
@Component
public record PlayerStory(StoryMemory memory, long digest) {}
