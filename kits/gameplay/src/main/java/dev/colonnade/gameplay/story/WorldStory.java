package dev.colonnade.gameplay.story;

import dev.colonnade.ecs.Resource;

/**
 * The world's and the objects' part of the story, which goes from level to level. Only the kit writes it.
 *
 * @param digest differs when the memory does
 * @param changes see {@link Story#changes}
 */
@Resource
public record WorldStory(StoryMemory memory, long digest, long changes) {}
