package dev.colonnade.animation;

import dev.colonnade.ecs.event.Subscription;
import java.util.Optional;

/**
 * Changes what entities play, from any system or behavior, which takes it as {@code @Reads}. It makes no garbage, and any number of
 * threads may call it, each with its own entity's state. To do the same by handle, use the operations of {@link Animator}.
 *
 * <p>A name that the entity's model lacks plays its idle clip, with one warning.
 */
public interface Animations {

    /**
     * Cross-fades to a clip. It may be called in every step: one that is under way only takes on the cue's rate and looping.
     *
     * <p>A fade that is interrupted by the clip that it leaves turns back smoothly. For any other, the lighter of its two clips is
     * dropped, so the pose jumps by at most half of their difference.
     */
    void play(ClipPlaybackRef playback, Cue cue);

    /** Fades to the model's rest pose. To hold the present pose instead, set the rate to zero. */
    void stop(ClipPlaybackRef playback, float fadeSeconds);

    /** Whether an entity's model has a clip, role or blend of the cue's name. It has none in the step of its spawn. */
    boolean has(long entity, Cue cue);

    /** Whether it was last given that name, or for {@code idle} none, and has not ended. */
    boolean isPlaying(ClipPlaybackView playback, Cue cue);

    /**
     * Fades a clip in on one of the model's layers, in place of what that plays. One that does
     * not loop fades out again when it ends.
     *
     * @param weight from 0 to 1. If the clip is under way there, it only moves to this weight, and takes on the rate and looping.
     * @throws IllegalStateException if {@link ClipLayers#CAPACITY} other layers are playing
     */
    void play(ClipLayersRef layers, String layer, Cue cue, float weight);

    /** Fades out what a layer plays, if anything. */
    void stop(ClipLayersRef layers, String layer, float fadeSeconds);

    /**
     * The name behind a {@linkplain Cue#key key}, such as that of a {@link AnimationEvents.ClipEvent}. It is known for the clips,
     * roles and blends of every model in use.
     */
    Optional<String> nameOf(int key);

    /** Lets it change the poses that frames draw, after those that were added before. Call it between steps, and close the result to end that. */
    Subscription addAdjuster(PoseAdjuster adjuster);
}
