package dev.colonnade.openal.internal.mix;

import dev.colonnade.openal.internal.decode.SoundClip;

/** What a voice was told to play. */
record Cue(SoundClip clip, long firstFrame, boolean loops, boolean spatial, boolean echoes) {
    /**
     * The channels that OpenAL is given, whatever the clip has. Mono comes from one point. Stereo goes straight to left and
     * right, where mono would be panned to the middle, more quietly and through the headphone filters.
     */
    int channels() {
        return spatial ? 1 : 2;
    }

    /** The place in the clip that lies this many frames after its start. */
    long frameAt(long frames) {
        return loops ? frames % clip.frames() : frames;
    }
}
