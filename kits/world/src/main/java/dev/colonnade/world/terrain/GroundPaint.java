package dev.colonnade.world.terrain;

import dev.colonnade.ecs.LiveService;
import dev.colonnade.mesh.Color;
import org.jspecify.annotations.Nullable;

/**
 * Changes how a region's ground looks while the game runs. The changes are state, so they save and roll back. Use it between steps,
 * or as {@code @Writes} in a once-a-step system. Each method throws {@link IllegalArgumentException} for an unknown region.
 */
public interface GroundPaint extends LiveService {
    /** The region's cover, with these changes. */
    GroundCover coverOf(String region);

    /** As {@link GroundCover#withColor}. A texture hides the colour. */
    void setColor(String region, Color color);

    /**
     * An image that cannot be loaded is logged, and the colour shows instead.
     *
     * @param texture null for none
     * @throws IllegalArgumentException if the terrain would have more than four different ones
     */
    void setTexture(String region, @Nullable GroundTexture texture);

    /** Gives the region its biome's look again. It may throw as {@link #setTexture} does. */
    void reset(String region);
}
