package dev.colonnade.openal;

import java.util.Arrays;
import java.util.stream.IntStream;

/** Rendered samples, where full scale is 1. */
final class Take {
    static final int LEFT = 0;
    static final int RIGHT = 1;

    final short[] samples;

    Take(short[] samples) {
        this.samples = samples;
    }

    int frames() {
        return samples.length / 2;
    }

    double at(int channel, int frame) {
        return samples[2 * frame + channel] / 32768.0;
    }

    Take between(double fromSeconds, double toSeconds) {
        return new Take(Arrays.copyOfRange(
                samples, 2 * (int) (fromSeconds * Sounds.RATE), 2 * (int) (toSeconds * Sounds.RATE)));
    }

    /** The amplitude of a sine wave of the same power. */
    double level(int channel) {
        return Math.sqrt(2
                * IntStream.range(0, frames())
                        .mapToDouble(i -> at(channel, i) * at(channel, i))
                        .average()
                        .orElseThrow());
    }

    double hertz(int channel) {
        long rises = IntStream.range(1, frames())
                .filter(i -> at(channel, i - 1) < 0 && at(channel, i) >= 0)
                .count();
        return (double) rises * Sounds.RATE / frames();
    }

    /** The largest difference from the test signal, read from this frame of it on. */
    double errorFromSignal(int channel, long firstFrame) {
        return IntStream.range(0, frames())
                .mapToDouble(i -> Math.abs(at(channel, i) - Sounds.signal(channel, firstFrame + i, Sounds.RATE)))
                .max()
                .orElseThrow();
    }

    boolean isSilent() {
        return Arrays.equals(samples, new short[samples.length]);
    }
}
