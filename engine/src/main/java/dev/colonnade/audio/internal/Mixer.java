package dev.colonnade.audio.internal;

import dev.colonnade.audio.echo.Room;

/**
 * A fixed number of voices, counted from 0, each of which plays one clip at a time. The engine decides what they play and
 * how loud, so a mixer knows nothing of distance, buses or priority.
 *
 * <p>One thread uses it. Each frame calls {@link #advance}, then changes voices, and then calls {@link #commit}. A frame that
 * only calls {@link #hasEnded}, {@link #adjust} and {@link #setEcho} between those makes no garbage.
 */
public interface Mixer extends AutoCloseable {
    /**
     * Lets time pass.
     *
     * @return false while there is no device, and at least once after one is lost. Every voice is then free and every echo
     *     off, and only {@link #release}, {@link #setHrtf} and {@link #close} may be called until it has returned true.
     */
    boolean advance(double seconds);

    /**
     * Gives a free voice a clip, which sounds from the next {@link #commit}. An {@link #adjust} must come between them.
     *
     * @param fromSeconds from 0 to less than the clip's length
     * @param spatial whether it comes from one direction, even if it is stereo
     * @param echoes whether the rooms answer it
     */
    void start(int voice, Clip clip, double fromSeconds, boolean loop, boolean spatial, boolean echoes);

    /**
     * Sets how a started voice sounds. The place, in metres, counts only for a spatial one, and only for its direction: the
     * listener is at zero and looks along -Z, with +X to the right.
     *
     * @param gain 0 or more, where 1 is as recorded
     * @param pitch the factor on its speed, from 1/8 to 8
     */
    void adjust(int voice, float gain, float pitch, float x, float y, float z);

    /** Whether a started voice has played its clip to the end, or could not play it. It is not free until it is stopped. */
    boolean hasEnded(int voice);

    /** Frees a started voice, and returns how many seconds into its clip it was. */
    double stop(int voice);

    /** Sets how strongly a room answers, from 0 to 1. Each starts at 0, and several may answer at once. */
    void setEcho(Room room, float level);

    /** Makes this frame's changes heard, together. */
    void commit();

    /** Chooses between filters for headphones and plain panning, which is the default. Voices play on. */
    void setHrtf(boolean enabled);

    /** Frees whatever was made for a clip that no voice is playing. */
    void release(Clip clip);

    /** Safe to call twice. */
    @Override
    void close();
}
