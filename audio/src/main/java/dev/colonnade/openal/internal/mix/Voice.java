package dev.colonnade.openal.internal.mix;

import static java.util.Objects.requireNonNull;

import dev.colonnade.openal.internal.device.Al;
import java.nio.IntBuffer;
import org.jspecify.annotations.Nullable;
import org.lwjgl.openal.AL10;
import org.lwjgl.openal.SOFTDirectChannels;
import org.lwjgl.openal.SOFTDirectChannelsRemix;

/** One OpenAL source. It remembers its settings, and passes on only those that change. */
final class Voice {
    /** OpenAL's own limit on the gain of a source. */
    private static final float MAX_GAIN = 1000;

    private final Al al;
    private final Batch batch;
    private final int source;
    private final Cue cue = new Cue();
    private final BufferedPlayback buffered;
    private volatile @Nullable Playback playback;
    private boolean waiting;
    private boolean echoes;
    private float gain = 1;
    private float pitch = 1;
    private float x;
    private float y;
    private float z;

    Voice(Al al, Batch batch) {
        this.al = al;
        this.batch = batch;
        source = al.newSource();
        buffered = new BufferedPlayback(al, source, cue);
        al.sourceInt(source, AL10.AL_SOURCE_RELATIVE, AL10.AL_TRUE);
        al.sourceFloat(source, AL10.AL_ROLLOFF_FACTOR, 0);
        al.sourceFloat(source, AL10.AL_MAX_GAIN, MAX_GAIN);
        // Has no effect on mono, which is what a spatial voice plays.
        al.sourceInt(
                source, SOFTDirectChannels.AL_DIRECT_CHANNELS_SOFT, SOFTDirectChannelsRemix.AL_REMIX_UNMATCHED_SOFT);
    }

    void start(Cue next, ClipBuffers buffers, Rooms rooms) {
        if (!isFree()) {
            throw new IllegalStateException(
                    "The voice is still playing " + cue.clip().name());
        }
        if (next.echoes() != echoes) {
            echoes = next.echoes();
            rooms.connect(source, echoes);
        }
        boolean streamed = next.clip().isStreamed();
        al.sourceInt(source, AL10.AL_LOOPING, next.loops() && !streamed ? AL10.AL_TRUE : AL10.AL_FALSE);
        cue.set(next);
        // Another thread reads a stream's cue, so that has its own.
        playback = streamed
                ? new StreamedPlayback(al, source, new Cue().set(next))
                : buffered.load(buffers.bufferFor(next));
        waiting = true;
    }

    void setGainAndPitch(float newGain, float newPitch) {
        if (newGain != gain) {
            gain = newGain;
            batch.change().sourceFloat(source, AL10.AL_GAIN, Math.min(gain, MAX_GAIN));
        }
        if (newPitch != pitch) {
            pitch = newPitch;
            batch.change().sourceFloat(source, AL10.AL_PITCH, pitch);
        }
    }

    void setPlace(float newX, float newY, float newZ) {
        if (cue.spatial() && (newX != x || newY != y || newZ != z)) {
            x = newX;
            y = newY;
            z = newZ;
            batch.change().sourceFloats(source, AL10.AL_POSITION, x, y, z);
        }
    }

    /** Adds its source to those that are about to play, if it was started in this frame. */
    void enlist(IntBuffer sources) {
        if (waiting) {
            sources.put(source);
        }
    }

    /** Follows the playing of the enlisted sources. */
    void begin() {
        if (waiting) {
            waiting = false;
            requireNonNull(playback).begin();
        }
    }

    /** Tops up a stream by one chunk, and returns false if none is wanted. Safe on another thread. */
    boolean feed() {
        return playback instanceof StreamedPlayback stream && stream.feed();
    }

    boolean isFree() {
        return cue.isEmpty();
    }

    boolean hasEnded() {
        return requireNonNull(playback, "The voice is free").hasEnded();
    }

    double stop() {
        int rate = cue.clip().rate();
        long frame = requireNonNull(playback).stop();
        playback = null;
        cue.clear();
        waiting = false;
        return (double) frame / rate;
    }
}
