package dev.colonnade.world.terrain;

import dev.colonnade.level.config.Located;
import dev.colonnade.world.internal.Limit;
import dev.colonnade.world.internal.TerrainLimits;
import org.jspecify.annotations.Nullable;

/**
 * One kind of plant or stone that is scattered over a region.
 *
 * @param type the name of a procedural one, such as {@code tree_pine}, or the path of a glTF file
 * @param density how many there are on a square metre
 * @param clumping from evenly spread at 0, to all in groups at 1
 * @param minGap the least metres between two of them
 * @param seasons how its colour follows the year, or null for what suits its type
 */
public record Prop(
        Located type,
        float density,
        float minScale,
        float maxScale,
        float clumping,
        float minGap,
        @Nullable Seasons seasons) {
    public enum Seasons {
        CHANGE,
        EVERGREEN,
        FIXED
    }

    public Prop {
        TerrainLimits.DENSITY.check("density", density);
        TerrainLimits.SCALE.check("scale", minScale);
        new Limit(minScale, TerrainLimits.SCALE.max()).check("scale", maxScale);
        Limit.SHARE.check("clumping", clumping);
        TerrainLimits.GAP.check("minGap", minGap);
    }

    public static Prop of(String type, float density) {
        return new Prop(Located.of(type), density, 0.8f, 1.2f, 0, 0, null);
    }

    public Prop withScale(float min, float max) {
        return new Prop(type, density, min, max, clumping, minGap, seasons);
    }

    public Prop withClumping(float share) {
        return new Prop(type, density, minScale, maxScale, share, minGap, seasons);
    }

    public Prop withMinGap(float metres) {
        return new Prop(type, density, minScale, maxScale, clumping, metres, seasons);
    }
}
