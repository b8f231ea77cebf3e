package dev.colonnade.gameplay.cinematic;

import dev.colonnade.ecs.Resource;

/**
 * The shot or sequence that is playing. All but {@code active} tell of the last one while none is.
 *
 * @param time the seconds since its start
 * @param step the index of the sequence's shot that shows
 */
@Resource("cinematic")
public record CinematicState(boolean active, CinematicKind kind, String id, double time, float length, int step) {}
