package dev.colonnade.openal.internal.decode;

import java.nio.ShortBuffer;

/** Conversions between kinds of sample. */
public final class Samples {
    private Samples() {}

    /** Full scale is 1. What is louder is clipped, and NaN is silence. */
    public static short toShort(float sample) {
        return (short) Math.clamp(Math.round(sample * 32768), Short.MIN_VALUE, Short.MAX_VALUE);
    }

    /** Copies frames to the start of {@code to}, and limits it to them. Stereo becomes its mean, and mono is doubled. */
    public static void remix(short[] from, int fromChannels, ShortBuffer to, int toChannels, int frames) {
        to.clear().limit(frames * toChannels);
        if (fromChannels == toChannels) {
            to.put(0, from, 0, frames * toChannels);
        } else if (toChannels == 1) {
            for (int i = 0; i < frames; i++) {
                to.put(i, (short) ((from[2 * i] + from[2 * i + 1]) / 2));
            }
        } else {
            for (int i = 0; i < frames; i++) {
                to.put(2 * i, from[i]).put(2 * i + 1, from[i]);
            }
        }
    }
}
