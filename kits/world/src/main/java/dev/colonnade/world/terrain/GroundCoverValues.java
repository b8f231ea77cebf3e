package dev.colonnade.world.terrain;

import dev.colonnade.mesh.Color;
import dev.colonnade.world.internal.Limit;
import dev.colonnade.world.internal.limit.TerrainLimits;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a {@link GroundCover} holds. Programs cannot name it, so it may gain components. */
record GroundCoverValues(
        GroundKind kind,
        Color color,
        Color accent,
        Color rock,
        Optional<GroundTexture> texture,
        float patchStrength,
        float snowLine,
        float snowSlope)
        implements GroundCover {
    GroundCoverValues {
        Limit.SHARE.check("patchStrength", patchStrength);
        TerrainLimits.SNOW_LINE.check("snowLine", snowLine);
        Limit.SHARE.check("snowSlope", snowSlope);
    }

    @Override
    public GroundCover withColor(Color main) {
        Color lighter = new Color(Math.min(1, 1.4f * main.r()), Math.min(1, 1.25f * main.g()), main.b());
        return new GroundCoverValues(kind, main, lighter, rock, texture, patchStrength, snowLine, snowSlope);
    }

    @Override
    public GroundCover withTexture(@Nullable GroundTexture image) {
        return new GroundCoverValues(
                kind, color, accent, rock, Optional.ofNullable(image), patchStrength, snowLine, snowSlope);
    }

    @Override
    public GroundCover withSnow(float line, float slope) {
        return new GroundCoverValues(kind, color, accent, rock, texture, patchStrength, line, slope);
    }

    @Override
    public GroundCover withKind(GroundKind value) {
        return new GroundCoverValues(value, color, accent, rock, texture, patchStrength, snowLine, snowSlope);
    }

    @Override
    public GroundCover withAccent(Color value) {
        return new GroundCoverValues(kind, color, value, rock, texture, patchStrength, snowLine, snowSlope);
    }

    @Override
    public GroundCover withRock(Color value) {
        return new GroundCoverValues(kind, color, accent, value, texture, patchStrength, snowLine, snowSlope);
    }

    @Override
    public GroundCover withPatchStrength(float value) {
        return new GroundCoverValues(kind, color, accent, rock, texture, value, snowLine, snowSlope);
    }
}
