package dev.colonnade.audio.internal;

/** A sound file that is ready to play. It is immutable and holds no native memory. */
public interface Clip {
    /** 1 or 2. */
    int channels();

    /** In hertz. */
    int rate();

    /** The samples of each channel: at least one. */
    long frames();

    /** Whether it is decoded as it plays. */
    boolean isStreamed();

    default double seconds() {
        return (double) frames() / rate();
    }
}
