package dev.colonnade.gameplay.story.internal;

import dev.colonnade.ecs.Resource;

/**
 * How the story stands in one level. Only the kit writes it.
 *
 * @param isBackdrop whether a title or an end screen lies over the level, so that nothing in it counts
 */
@Resource
public record StoryLevelState(boolean hasStarted, boolean isBackdrop) {}
