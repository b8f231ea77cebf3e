package dev.colonnade.render;

/**
 * What a player lets a scene's {@link Graphics} cost. It never turns on a shadow or an effect that the scene lacks.
 *
 * @param shadows at {@code LOW}, two cascades of at most 1,024 pixels with hard edges, and none from spot lights
 * @param effects at {@code LOW}, no SSAO or haze; at {@code OFF}, only exposure, tone mapping and the game's own passes
 * @param samples of antialiasing: 1, 2, 4 or 8, or 0 for the scene's own
 */
public record Quality(Level shadows, Level effects, int samples) {
    /** The scene as it is. */
    public static final Quality FULL = new Quality(Level.FULL, Level.FULL, 0);

    /** How much of something is drawn. */
    public enum Level {
        OFF,
        LOW,
        FULL
    }

    public Quality {
        if (samples < 0 || samples > 8 || Integer.bitCount(samples) > 1) {
            throw new IllegalArgumentException("The samples must be 0, 1, 2, 4 or 8, not " + samples);
        }
    }

    public Quality withShadows(Level level) {
        return new Quality(level, effects, samples);
    }

    public Quality withEffects(Level level) {
        return new Quality(shadows, level, samples);
    }

    public Quality withSamples(int count) {
        return new Quality(shadows, effects, count);
    }
}
