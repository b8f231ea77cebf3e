package dev.colonnade.world.terrain;

import dev.colonnade.asset.cache.ModelPath;
import dev.colonnade.level.config.Located;
import dev.colonnade.mesh.Color;
import dev.colonnade.world.internal.Limit;
import dev.colonnade.world.internal.limit.FoliageLimits;
import dev.colonnade.world.internal.limit.TerrainLimits;
import dev.colonnade.yaml.Spelling;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a {@link BiomeProp} holds. Programs cannot name it, so it may gain components. */
record BiomePropValues(
        Located type,
        float density,
        float minScale,
        float maxScale,
        float clumping,
        float clumpRadius,
        float minGap,
        Optional<Color> color,
        Optional<Seasons> seasons,
        Optional<Harvest> harvest)
        implements BiomeProp {
    BiomePropValues {
        if (!isType(type.value())) {
            throw new IllegalArgumentException("'" + type.value() + "' is no glTF file and no built-in prop. "
                    + Spelling.advice(type.value(), BUILT_IN));
        }
        TerrainLimits.DENSITY.check("density", density);
        TerrainLimits.SCALE.check("scale", minScale);
        new Limit(minScale, TerrainLimits.SCALE.max()).check("scale", maxScale);
        Limit.SHARE.check("clumping", clumping);
        FoliageLimits.CLUMP.check("clumpRadius", clumpRadius);
        TerrainLimits.GAP.check("minGap", minGap);
    }

    @Override
    public BiomeProp withScale(float min, float max) {
        return new BiomePropValues(type, density, min, max, clumping, clumpRadius, minGap, color, seasons, harvest);
    }

    @Override
    public BiomeProp withClumping(float share, float radiusMetres) {
        return new BiomePropValues(
                type, density, minScale, maxScale, share, radiusMetres, minGap, color, seasons, harvest);
    }

    @Override
    public BiomeProp withMinGap(float metres) {
        return new BiomePropValues(
                type, density, minScale, maxScale, clumping, clumpRadius, metres, color, seasons, harvest);
    }

    @Override
    public BiomeProp withColor(@Nullable Color value) {
        return new BiomePropValues(
                type,
                density,
                minScale,
                maxScale,
                clumping,
                clumpRadius,
                minGap,
                Optional.ofNullable(value),
                seasons,
                harvest);
    }

    @Override
    public BiomeProp withSeasons(@Nullable Seasons value) {
        return new BiomePropValues(
                type,
                density,
                minScale,
                maxScale,
                clumping,
                clumpRadius,
                minGap,
                color,
                Optional.ofNullable(value),
                harvest);
    }

    @Override
    public BiomeProp withHarvest(@Nullable Harvest value) {
        return new BiomePropValues(
                type,
                density,
                minScale,
                maxScale,
                clumping,
                clumpRadius,
                minGap,
                color,
                seasons,
                Optional.ofNullable(value));
    }

    private static boolean isType(String name) {
        return BUILT_IN.contains(name) || ModelPath.parse(name).isPresent();
    }
}
