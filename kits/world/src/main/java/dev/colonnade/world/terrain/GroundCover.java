package dev.colonnade.world.terrain;

import dev.colonnade.mesh.Color;
import dev.colonnade.world.internal.Limit;
import dev.colonnade.world.internal.limit.TerrainLimits;
import org.jspecify.annotations.Nullable;

/**
 * What covers a biome's ground.
 *
 * @param kind what its gentle slopes are made of, which also gives them their grain
 * @param accent the colour of the drifts and tufts among the main one
 * @param rock the colour of its steep slopes
 * @param patchStrength how much lighter and darker its large patches are, from 0 to 1
 * @param snowLine the share of the amplitude above which snow always lies, or {@link #NO_SNOW}
 * @param snowSlope the least {@code y} of a face's normal for snow to lie on it. At 0 it lies on all.
 */
public record GroundCover(
        GroundKind kind,
        Color color,
        Color accent,
        Color rock,
        @Nullable GroundTexture texture,
        float patchStrength,
        float snowLine,
        float snowSlope) {
    public static final float NO_SNOW = 2;

    public GroundCover {
        Limit.SHARE.check("patchStrength", patchStrength);
        TerrainLimits.SNOW_LINE.check("snowLine", snowLine);
        Limit.SHARE.check("snowSlope", snowSlope);
    }

    /** In another colour, with an accent that is a little lighter and warmer. */
    public GroundCover withColor(Color main) {
        Color lighter = new Color(Math.min(1, 1.4f * main.r()), Math.min(1, 1.25f * main.g()), main.b());
        return new GroundCover(kind, main, lighter, rock, texture, patchStrength, snowLine, snowSlope);
    }

    public GroundCover withTexture(@Nullable GroundTexture image) {
        return new GroundCover(kind, color, accent, rock, image, patchStrength, snowLine, snowSlope);
    }

    public GroundCover withSnow(float line, float slope) {
        return new GroundCover(kind, color, accent, rock, texture, patchStrength, line, slope);
    }
}
