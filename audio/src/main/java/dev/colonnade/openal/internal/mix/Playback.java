package dev.colonnade.openal.internal.mix;

/** One playing of a clip on one source. */
interface Playback {
    /** Called once, after the source has been told to play. */
    void begin();

    boolean hasEnded();

    /** Empties the source, and returns the frame of the clip that it had reached. */
    long stop();
}
