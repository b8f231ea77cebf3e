package dev.colonnade.openal.internal.mix;

import dev.colonnade.openal.internal.device.Al;
import org.lwjgl.openal.AL10;
import org.lwjgl.openal.AL11;

/** Plays clips that are all in one buffer, as its voice's cue names them. */
final class BufferedPlayback implements Playback {
    private final Al al;
    private final int source;
    private final Cue cue;

    BufferedPlayback(Al al, int source, Cue cue) {
        this.al = al;
        this.source = source;
        this.cue = cue;
    }

    BufferedPlayback load(int buffer) {
        al.sourceInt(source, AL10.AL_BUFFER, buffer);
        al.sourceInt(source, AL11.AL_SAMPLE_OFFSET, (int) cue.firstFrame());
        return this;
    }

    @Override
    public void begin() {}

    @Override
    public boolean hasEnded() {
        return !cue.loops() && al.getSourceInt(source, AL10.AL_SOURCE_STATE) == AL10.AL_STOPPED;
    }

    @Override
    public long stop() {
        // In this order, because the offset of a source that has just ended is 0.
        int offset = al.getSourceInt(source, AL11.AL_SAMPLE_OFFSET);
        int state = al.getSourceInt(source, AL10.AL_SOURCE_STATE);
        al.clear(source);
        return cue.frameAt(
                switch (state) {
                    case AL10.AL_INITIAL -> cue.firstFrame();
                    case AL10.AL_STOPPED -> cue.clip().frames();
                    default -> offset;
                });
    }
}
