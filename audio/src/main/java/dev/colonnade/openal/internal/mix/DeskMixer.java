package dev.colonnade.openal.internal.mix;

import dev.colonnade.audio.echo.Room;
import dev.colonnade.audio.internal.Clip;
import dev.colonnade.audio.internal.Mixer;
import dev.colonnade.openal.internal.decode.SoundClip;
import org.jspecify.annotations.Nullable;

/** What a mixer does with its voices, wherever its device comes from. */
abstract class DeskMixer implements Mixer {
    private final Cue cue = new Cue();

    DeskMixer(int voices) {
        if (voices < 1) {
            throw new IllegalArgumentException("A mixer needs at least one voice, not " + voices);
        }
    }

    /** Null while there is no device, and once the mixer is closed. */
    abstract @Nullable Desk currentDesk();

    final Desk desk() {
        Desk desk = currentDesk();
        if (desk == null) {
            throw new IllegalStateException("The mixer is closed or has no device");
        }
        return desk;
    }

    @Override
    public final void start(int voice, Clip clip, double fromSeconds, boolean loop, boolean spatial, boolean echoes) {
        long firstFrame = Math.clamp(Math.round(fromSeconds * clip.rate()), 0, clip.frames() - 1);
        desk().start(voice, cue.set((SoundClip) clip, firstFrame, loop, spatial, echoes));
        cue.clear();
    }

    @Override
    public final void adjust(int voice, float gain, float pitch, float x, float y, float z) {
        Voice adjusted = desk().voice(voice);
        adjusted.setGainAndPitch(gain, pitch);
        adjusted.setPlace(x, y, z);
    }

    @Override
    public boolean hasEnded(int voice) {
        return desk().voice(voice).hasEnded();
    }

    @Override
    public final double stop(int voice) {
        return desk().voice(voice).stop();
    }

    @Override
    public final void setEcho(Room room, float level) {
        desk().setEcho(room, Math.clamp(level, 0, 1));
    }

    @Override
    public final void release(Clip clip) {
        Desk desk = currentDesk();
        if (desk != null) {
            desk.release(clip);
        }
    }
}
