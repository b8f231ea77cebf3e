package dev.colonnade.openal.game;

import dev.colonnade.audio.AudioOutput;

/** A stretch of a game's output, with samples from -1 to 1. */
@SuppressWarnings("ArrayRecordComponent") // Nothing compares or shares one.
record Heard(float[] left, float[] right) {
    /** The amplitude of one frequency in the two channels together. */
    double tone(int hertz) {
        return Math.hypot(tone(left, hertz), tone(right, hertz));
    }

    double leftOverRight(int hertz) {
        return tone(left, hertz) / tone(right, hertz);
    }

    double peak() {
        double peak = 0;
        for (int index = 0; index < left.length; index++) {
            peak = Math.max(peak, Math.max(Math.abs(left[index]), Math.abs(right[index])));
        }
        return peak;
    }

    private static double tone(float[] samples, int hertz) {
        double along = 0;
        double across = 0;
        for (int index = 0; index < samples.length; index++) {
            double phase = 2 * Math.PI * hertz * index / AudioOutput.Capture.RATE;
            along += samples[index] * Math.cos(phase);
            across += samples[index] * Math.sin(phase);
        }
        return 2 * Math.hypot(along, across) / samples.length;
    }
}
