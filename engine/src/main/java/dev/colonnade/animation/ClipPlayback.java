package dev.colonnade.animation;

import dev.colonnade.animation.internal.base.Names;
import dev.colonnade.ecs.Component;

/**
 * What an {@link Animated} entity plays. Write its rate, loop and time as you like, and change the clip with a {@link Cue}.
 *
 * @param clip the {@linkplain Cue#key key} of a clip's, role's or blend's name, so it outlasts changes to the model
 * @param seconds into the clip; for a blend, the phase from 0 to 1. Writing it fires no event that it skips.
 * @param rate 1 for the clip's own speed, 0 to pause, and negative to play backwards
 * @param moved how far the latest step moved {@code seconds}, without wrapping
 */
@Component
public record ClipPlayback(
        int clip,
        float seconds,
        float rate,
        float moved,
        ClipPlayback.Fade fade,
        boolean loop,
        ClipPlayback.Progress progress) {
    public static final ClipPlayback DEFAULTS = new ClipPlayback(
            Names.DEFAULT, 0, 1, 0, new Fade(Names.DEFAULT, 0, 0, 0, 0, 0, 0, false), true, Progress.STARTING);

    /** How far a clip has got. */
    public enum Progress {
        /** No step has moved it yet. */
        STARTING,
        PLAYING,
        /** It does not loop, and holds its last pose. */
        ENDED
    }

    /**
     * The clip that a cross-fade leaves, which plays on until it has no share.
     *
     * @param share how much of the pose is this clip's
     * @param speed how much of that it loses in a second
     * @param lost how much it lost in the latest step
     */
    public record Fade(
            int clip, float seconds, float rate, float moved, float share, float speed, float lost, boolean loop) {}

    /** The defaults at another time and rate, for a spawn. It sets the members of a crowd apart. */
    public static ClipPlayback at(float seconds, float rate) {
        return new ClipPlayback(DEFAULTS.clip, seconds, rate, 0, DEFAULTS.fade, true, Progress.STARTING);
    }
}
