package dev.colonnade.world.water;

/** How water is drawn. It never changes the game. */
public enum WaterQuality {
    /** Waves, colour by depth, foam, glitter, and the sky's two colours as its reflection. */
    LOW,
    /** Also refraction, caustics, rings of rain, finer ripples, shadows, and the clouds in its reflection. */
    MEDIUM,
    /** Also the shore, trees, entities and stars in its reflection, and shafts of light under water. */
    HIGH
}
