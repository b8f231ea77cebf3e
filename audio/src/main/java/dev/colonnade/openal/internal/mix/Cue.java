package dev.colonnade.openal.internal.mix;

import dev.colonnade.openal.internal.decode.SoundClip;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What a voice was told to play. A mixer fills one in again and again, so that trading voices makes no garbage. */
final class Cue {
    private @Nullable SoundClip clip;
    private long firstFrame;
    private boolean loops;
    private boolean spatial;
    private boolean echoes;

    Cue set(SoundClip newClip, long newFirstFrame, boolean looped, boolean placed, boolean echoed) {
        clip = newClip;
        firstFrame = newFirstFrame;
        loops = looped;
        spatial = placed;
        echoes = echoed;
        return this;
    }

    Cue set(Cue other) {
        return set(other.clip(), other.firstFrame, other.loops, other.spatial, other.echoes);
    }

    /** Lets go of the clip. */
    void clear() {
        clip = null;
    }

    boolean isEmpty() {
        return clip == null;
    }

    SoundClip clip() {
        return Objects.requireNonNull(clip, "The voice is free");
    }

    long firstFrame() {
        return firstFrame;
    }

    boolean loops() {
        return loops;
    }

    boolean spatial() {
        return spatial;
    }

    boolean echoes() {
        return echoes;
    }

    /**
     * The channels that OpenAL is given, whatever the clip has. Mono comes from one point. Stereo goes straight to left and
     * right, where mono would be panned to the middle, more quietly and through the headphone filters.
     */
    int channels() {
        return spatial ? 1 : 2;
    }

    /** The place in the clip that lies this many frames after its start. */
    long frameAt(long frames) {
        return loops ? frames % clip().frames() : frames;
    }
}
