package dev.colonnade.world.internal.terrain;

import dev.colonnade.ecs.GameRandom;
import dev.colonnade.ecs.Resource;
import dev.colonnade.mesh.Color;
import dev.colonnade.world.terrain.GroundCover;
import dev.colonnade.world.terrain.GroundTexture;
import dev.colonnade.world.terrain.Region;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * What a game has changed of the regions' looks, by their IDs.
 *
 * @param digest differs when the rest does, so that a frame can tell without garbage
 */
@Resource
public record RegionPaints(Map<String, Paint> byRegion, long digest) {
    public static final RegionPaints DEFAULTS = new RegionPaints(Map.of(), 0);

    /**
     * One region's changes.
     *
     * @param color null for the biome's
     * @param texture a path, which is empty for none and null for the biome's
     */
    public record Paint(@Nullable Color color, @Nullable String texture, float repeat) {
        static final Paint NONE = new Paint(null, null, 0);
    }

    public GroundCover coverOf(Region region) {
        Paint paint = byRegion.getOrDefault(region.id(), Paint.NONE);
        GroundCover cover = region.biome().ground();
        if (paint.color != null) {
            cover = cover.withColor(paint.color);
        }
        if (paint.texture != null) {
            cover = cover.withTexture(paint.texture.isEmpty() ? null : new GroundTexture(paint.texture, paint.repeat));
        }
        return cover;
    }

    RegionPaints with(String region, UnaryOperator<Paint> change) {
        Map<String, Paint> all = new TreeMap<>(byRegion);
        all.put(region, change.apply(all.getOrDefault(region, Paint.NONE)));
        all.remove(region, Paint.NONE);
        return new RegionPaints(all, all.isEmpty() ? 0 : GameRandom.seedOf(all.toString()));
    }
}
