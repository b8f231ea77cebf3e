package dev.colonnade.audio;

import dev.colonnade.audio.internal.Clip;
import dev.colonnade.audio.internal.Mixer;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** Lends the mixer's voices to the playbacks that matter most. It alone calls the mixer for a voice. */
final class Voices {
    /** Far past where the output clips. */
    static final float MAX_GAIN = 1000;

    /** -80 dB, below which a sound needs no voice. */
    private static final float AUDIBLE = 1e-4f;

    /** How much louder a rival must be to take a voice, so that near equals do not trade it every frame. */
    private static final float TENURE = 1.25f;

    /** More than the span of the priorities. */
    private static final int TIER = 4 * SoundConfig.MAX_PRIORITY;

    private final Mixer mixer;
    private final Ranking ranking;
    private final @Nullable Playback[] owners;
    private final @Nullable Clip[] clips;
    private final boolean[] kept;
    private final Vector3f place = new Vector3f();

    Voices(Mixer mixer, int count) {
        this.mixer = mixer;
        ranking = new Ranking(count);
        owners = new Playback[count];
        clips = new Clip[count];
        kept = new boolean[count];
    }

    int inUse() {
        return ranking.size();
    }

    /** Starts a frame's choice, and ends the playbacks that have played out. Without a device all lose their voices. */
    void begin(boolean hasDevice) {
        ranking.clear();
        for (int voice = 0; voice < owners.length; voice++) {
            Playback owner = owners[voice];
            if (owner != null && !hasDevice) {
                free(owner);
            } else if (owner != null && mixer.hasEnded(voice)) {
                owner.stop();
            }
        }
    }

    void consider(Playback playback, int index) {
        // The score keeps its voice through a fade or a mute. Music with a place, such as a radio's, must be in
        // earshot.
        boolean score = playback.music && !playback.spatial;
        if (playback.gain >= AUDIBLE || score) {
            float loudness = playback.voice == Playback.NO_VOICE ? playback.gain : playback.gain * TENURE;
            long tier = (long) playback.priority + (score ? 2 * TIER : playback.music ? TIER : 0);
            // Floats that are not negative sort as their bits do.
            ranking.offer((tier << Integer.SIZE) | (Float.floatToRawIntBits(loudness) & Integer.MAX_VALUE), index);
        }
    }

    /** Gives the voices to the best of those considered, by their indices in this list. */
    void assign(List<Playback> playbacks, Listener listener) {
        Arrays.fill(kept, false);
        for (int rank = 0; rank < ranking.size(); rank++) {
            Playback chosen = playbacks.get(ranking.number(rank));
            if (chosen.voice != Playback.NO_VOICE) {
                kept[chosen.voice] = Objects.equals(clips[chosen.voice], chosen.sound.file.clip);
            }
        }
        for (int voice = 0; voice < owners.length; voice++) {
            Playback owner = owners[voice];
            if (owner != null && !kept[voice]) {
                owner.seconds = mixer.stop(voice);
                free(owner);
            }
        }
        int free = 0;
        for (int rank = 0; rank < ranking.size(); rank++) {
            Playback chosen = playbacks.get(ranking.number(rank));
            if (chosen.voice == Playback.NO_VOICE) {
                while (owners[free] != null) {
                    free++;
                }
                start(chosen, free);
            }
            adjust(chosen, listener);
        }
    }

    private void start(Playback playback, int voice) {
        Clip clip = Objects.requireNonNull(playback.sound.file.clip);
        if (playback.wrap()) {
            mixer.start(voice, clip, playback.seconds, playback.sound.loop, playback.spatial, !playback.music);
            owners[voice] = playback;
            clips[voice] = clip;
            playback.voice = voice;
        } else {
            playback.stop();
        }
    }

    private void adjust(Playback playback, Listener listener) {
        if (playback.voice != Playback.NO_VOICE) {
            Vector3f at = playback.spatial && playback.gain > 0 ? listener.locate(playback.spot, place) : place.zero();
            mixer.adjust(playback.voice, playback.gain, playback.pitch, at.x, at.y, at.z);
        }
    }

    private void free(Playback owner) {
        owners[owner.voice] = null;
        clips[owner.voice] = null;
        owner.voice = Playback.NO_VOICE;
    }
}
