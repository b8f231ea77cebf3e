package dev.colonnade.audio;

import dev.colonnade.audio.echo.Room;
import dev.colonnade.audio.internal.Clip;
import dev.colonnade.audio.internal.Mixer;

/** The mixer of {@link AudioOutput#SILENT}, which never has a device. */
final class NoMixer implements Mixer {
    @Override
    public boolean advance(double seconds) {
        return false;
    }

    @Override
    public void start(int voice, Clip clip, double fromSeconds, boolean loop, boolean spatial, boolean echoes) {}

    @Override
    public void adjust(int voice, float gain, float pitch, float x, float y, float z) {}

    @Override
    public boolean hasEnded(int voice) {
        return true;
    }

    @Override
    public double stop(int voice) {
        return 0;
    }

    @Override
    public void setEcho(Room room, float level) {}

    @Override
    public void commit() {}

    @Override
    public void setHrtf(boolean enabled) {}

    @Override
    public void release(Clip clip) {}

    @Override
    public void close() {}
}
