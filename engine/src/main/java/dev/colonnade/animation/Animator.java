package dev.colonnade.animation;

import dev.colonnade.animation.internal.base.Names;
import dev.colonnade.ecs.Reads;
import dev.colonnade.ecs.behavior.Behavior;
import dev.colonnade.ecs.behavior.OnCreate;
import dev.colonnade.ecs.behavior.Op;
import dev.colonnade.ecs.behavior.Self;
import org.jspecify.annotations.Nullable;

/** The operations of every {@link Animated} entity. Each does what the method of {@link Animations} that it names does. */
@Behavior
public final class Animator {
    Animator() {}

    @OnCreate
    void begin(FirstClipView first, ClipPlaybackRef playback, @Reads Names names) {
        String name = first.firstClip();
        // An entity that is spawned from another's state goes on with what that was playing.
        if (!name.isEmpty() && playback.clip() == Names.DEFAULT) {
            playback.clip(Names.keyOf(name));
            names.add(playback.clip(), name);
        }
    }

    /** See {@link Animations#play(ClipPlaybackRef, Cue)}. */
    @Op
    void animate(ClipPlaybackRef playback, @Reads Animations animations, Cue cue) {
        animations.play(playback, cue);
    }

    /** See {@link Animations#stop(ClipPlaybackRef, float)}. */
    @Op
    void stopAnimating(ClipPlaybackRef playback, @Reads Animations animations, float fadeSeconds) {
        animations.stop(playback, fadeSeconds);
    }

    /** See {@link Animations#isPlaying}. */
    @Op
    boolean isAnimating(ClipPlaybackView playback, @Reads Animations animations, Cue cue) {
        return animations.isPlaying(playback, cue);
    }

    /** See {@link Animations#play(ClipLayersRef, String, Cue, float)}. It throws if the entity has no {@link ClipLayers}. */
    @Op
    void animateLayer(
            @Nullable ClipLayersRef layers,
            Self self,
            @Reads Animations animations,
            String layer,
            Cue cue,
            float weight) {
        if (layers == null) {
            throw new IllegalStateException(
                    "%s cannot play on the layer '%s'. Add the component ClipLayers to it or to its class."
                            .formatted(self.id(), layer));
        }
        animations.play(layers, layer, cue, weight);
    }

    /** See {@link Animations#stop(ClipLayersRef, String, float)}. */
    @Op
    void stopLayer(@Nullable ClipLayersRef layers, @Reads Animations animations, String layer, float fadeSeconds) {
        if (layers != null) {
            animations.stop(layers, layer, fadeSeconds);
        }
    }
}
