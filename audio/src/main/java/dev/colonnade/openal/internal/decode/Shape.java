package dev.colonnade.openal.internal.decode;

/**
 * The size of a sound. Making one checks the limits, which is done before any memory is taken for samples.
 *
 * @param rate in hertz
 * @param frames the samples of each channel
 */
record Shape(int channels, int rate, long frames) {
    private static final int MIN_RATE = 1_000;
    private static final int MAX_RATE = 384_000;

    Shape {
        if (channels != 1 && channels != 2) {
            throw new SoundFormatException("it has " + channels + " channels; save it as mono or stereo");
        }
        if (rate < MIN_RATE || rate > MAX_RATE) {
            throw new SoundFormatException(
                    "its sample rate is " + rate + " Hz, and must be from " + MIN_RATE + " to " + MAX_RATE);
        }
        if (frames <= 0) {
            throw new SoundFormatException("it holds no samples");
        }
        if (frames > Integer.MAX_VALUE) {
            throw new SoundFormatException(
                    "it has " + frames + " samples a channel, and the limit is " + Integer.MAX_VALUE);
        }
    }
}
