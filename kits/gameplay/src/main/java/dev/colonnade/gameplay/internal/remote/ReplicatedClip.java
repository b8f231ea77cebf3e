package dev.colonnade.gameplay.internal.remote;

import dev.colonnade.animation.ClipPlayback;
import dev.colonnade.ecs.Component;

/**
 * The clip that an entity was given, unless that is a gait or a player's role, which a client chooses by itself. It changes when the
 * clip does, and not with each step as a {@link ClipPlayback} does. Only the kit writes it.
 *
 * @param clip its name, or empty for none
 * @param count rises with each start and stop
 * @param restsAt the seconds into the clip at which it has ended or been paused, or 0 while it plays
 * @param key that of the clip, which each side keeps for itself
 * @param seconds where the server last found it
 * @param shown the count that a client has acted on
 */
@Component
public record ReplicatedClip(String clip, boolean loop, int count, float restsAt, int key, float seconds, int shown) {}
