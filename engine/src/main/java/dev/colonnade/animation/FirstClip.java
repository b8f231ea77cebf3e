package dev.colonnade.animation;

import dev.colonnade.ecs.State;

/**
 * The clip, role or blend that an {@link Animated} entity starts with, read once at its spawn. If it is empty, that is its idle
 * clip, or in a model that has none, the first.
 */
@State
public record FirstClip(String firstClip) {}
