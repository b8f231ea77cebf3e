package dev.colonnade.world.terrain;

import dev.colonnade.world.internal.limit.TerrainLimits;

/**
 * An image that covers a biome's ground in place of its colours.
 *
 * @param path from the asset root
 * @param repeat how often it fits into 100 metres
 */
public record GroundTexture(String path, float repeat) {
    public static final float DEFAULT_REPEAT = 25;

    public GroundTexture {
        if (path.isBlank()) {
            throw new IllegalArgumentException("A texture's path must not be blank");
        }
        TerrainLimits.REPEAT.check("textureRepeat", repeat);
    }
}
