package dev.colonnade.world.terrain;

import dev.colonnade.level.config.Located;
import dev.colonnade.world.internal.TerrainLimits;
import java.util.List;
import java.util.stream.Stream;

/**
 * An image that covers a biome's ground in place of its colours.
 *
 * @param file a path from the asset root
 * @param repeat how often it fits into 100 metres
 */
public record GroundTexture(Located file, float repeat) {
    public static final float DEFAULT_REPEAT = 25;

    public GroundTexture {
        TerrainLimits.REPEAT.check("textureRepeat", repeat);
    }

    /** The different ones among some covers, wherever each was written. */
    public static List<GroundTexture> distinct(Stream<GroundCover> covers) {
        return covers.flatMap(cover -> Stream.ofNullable(cover.texture()))
                .map(texture -> new GroundTexture(Located.of(texture.file.value()), texture.repeat))
                .distinct()
                .toList();
    }
}
