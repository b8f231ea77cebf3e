package dev.colonnade.gameplay.player;

import dev.colonnade.animation.Cue;
import dev.colonnade.ecs.Component;

/**
 * A player's role as of the latest step, also while another clip plays over it or its model lacks one. Do not write it.
 *
 * @param emote the {@linkplain Cue#key key} of the emote that it was last given, or 0 once that is over
 */
@Component
public record PlayerAnimation(AnimationRole role, int emote, int lastPlayed) {}
