package dev.colonnade.render;

import dev.colonnade.render.Quality.Level;

/** Out of sight, so that {@link Quality} can gain values. */
record QualityValues(Level shadows, Level effects, int samples) implements Quality {
    QualityValues {
        if (samples < 0 || samples > 8 || Integer.bitCount(samples) > 1) {
            throw new IllegalArgumentException("The samples must be 0, 1, 2, 4 or 8, not " + samples);
        }
    }

    @Override
    public Quality withShadows(Level level) {
        return new QualityValues(level, effects, samples);
    }

    @Override
    public Quality withEffects(Level level) {
        return new QualityValues(shadows, level, samples);
    }

    @Override
    public Quality withSamples(int count) {
        return new QualityValues(shadows, effects, count);
    }
}
