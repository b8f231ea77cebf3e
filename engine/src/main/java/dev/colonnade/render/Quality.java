package dev.colonnade.render;

/**
 * What a player lets a scene's {@link Graphics} cost. It never turns on a shadow or an effect that the scene lacks. Start
 * with {@link #FULL}; each {@code with} returns a changed copy.
 */
public sealed interface Quality permits QualityValues {
    /** The scene as it is. */
    Quality FULL = new QualityValues(Level.FULL, Level.FULL, 0);

    /** How much of something is drawn. */
    enum Level {
        OFF,
        LOW,
        FULL
    }

    /** At {@code LOW}, two cascades of at most 1,024 pixels with hard edges, and none from spot lights. */
    Level shadows();

    /** At {@code LOW}, no SSAO or haze; at {@code OFF}, only exposure, tone mapping and the game's own passes. */
    Level effects();

    /** The samples of antialiasing: 1, 2, 4 or 8, or 0 for the scene's own. */
    int samples();

    Quality withShadows(Level level);

    Quality withEffects(Level level);

    Quality withSamples(int count);
}
