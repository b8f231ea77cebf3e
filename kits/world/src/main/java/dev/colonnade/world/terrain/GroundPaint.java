package dev.colonnade.world.terrain;

import dev.colonnade.mesh.Color;

/**
 * Changes how a region's ground looks while the game runs. The changes are state, so they save and roll back. Use it between steps,
 * or as {@code @Writes} in a once-a-step system. Each method throws {@link IllegalArgumentException} for an unknown region.
 */
public interface GroundPaint {
    /** The region's cover, with these changes. */
    GroundCover coverOf(String region);

    /** As {@link GroundCover#withColor}. A texture hides the colour. */
    void setColor(String region, Color color);

    /**
     * An image that cannot be loaded is logged, and the colour shows instead.
     *
     *
     * @throws IllegalArgumentException if the terrain would have more than four different ones
     */
    void setTexture(String region, GroundTexture texture);

    /** Has the region show its colours, even if its biome has a texture. */
    void removeTexture(String region);

    /** Gives the region its biome's look again. It may throw as {@link #setTexture} does. */
    void reset(String region);
}
