package dev.colonnade.openal.internal.decode;

/** A place in a sound, at first its start. One thread uses it at a time. Damage throws {@link SoundFormatException}. */
public interface SampleReader extends AutoCloseable {
    /** Moves to exactly this frame, which must be in the sound. */
    void seek(long frame);

    /**
     * Decodes the next frames, which must be in the sound, with their channels in turn.
     *
     * @param offset the index in {@code samples} of the first
     */
    void read(short[] samples, int offset, int frames);

    @Override
    default void close() {}
}
