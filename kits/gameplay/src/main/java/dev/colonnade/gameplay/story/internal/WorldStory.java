package dev.colonnade.gameplay.story.internal;

import dev.colonnade.ecs.Resource;
import dev.colonnade.gameplay.story.Story;
import dev.colonnade.gameplay.story.internal.entity.StoryMemory;

/**
 * The world's and the objects' part of the story, which goes from level to level. Only the kit writes it.
 *
 * @param digest differs when the memory does
 * @param changes see {@link Story#changes}
 */
@Resource
public record WorldStory(StoryMemory memory, long digest, long changes) {}
