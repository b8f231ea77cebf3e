package dev.colonnade.world.terrain;

import dev.colonnade.world.internal.Limit;
import dev.colonnade.world.internal.limit.TerrainLimits;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Stream;

/** What a {@link TerrainConfig} holds. Programs cannot name it, so it may gain components. */
record TerrainConfigValues(
        OptionalLong seed, float cellSize, List<Region> regions, List<Biome> customBiomes, Boundary boundary)
        implements TerrainConfig {
    TerrainConfigValues {
        TerrainLimits.CELL.check("cellSize", cellSize);
        regions = List.copyOf(regions);
        customBiomes = List.copyOf(customBiomes);
        new Limit(1, TerrainLimits.MAX_REGIONS).check("regions", regions.size());
        Plot.Rectangle extent = regions.getFirst().plot().bounds();
        if (!TerrainLimits.fits(extent.width(), extent.depth(), cellSize)) {
            throw new IllegalArgumentException(
                    "A terrain has at most %d cells a side, and %s by %s m in cells of %s m has more"
                            .formatted(TerrainLimits.MAX_CELLS, extent.width(), extent.depth(), cellSize));
        }
        TerrainLimits.inset(extent.width(), extent.depth()).check("inset", boundary.inset());
        long textures = regions.stream()
                .flatMap(region -> region.biome().ground().texture().stream())
                .distinct()
                .count();
        if (textures > TerrainLimits.MAX_TEXTURES) {
            throw new IllegalArgumentException("There are too many textures: " + TerrainLimits.TEXTURE_RULE);
        }
        Set<String> ids = new HashSet<>();
        for (Region region : regions) {
            if (!ids.add(region.id())) {
                throw new IllegalArgumentException("Two regions have the ID '" + region.id() + "'");
            }
        }
    }

    @Override
    public TerrainConfig withSeed(long value) {
        return new TerrainConfigValues(OptionalLong.of(value), cellSize, regions, customBiomes, boundary);
    }

    @Override
    public TerrainConfig withRegion(Region region) {
        return new TerrainConfigValues(
                seed,
                cellSize,
                Stream.concat(regions.stream(), Stream.of(region)).toList(),
                customBiomes,
                boundary);
    }

    @Override
    public TerrainConfig withBoundary(Boundary edge) {
        return new TerrainConfigValues(seed, cellSize, regions, customBiomes, edge);
    }

    @Override
    public TerrainConfig withCustomBiomes(List<Biome> values) {
        return new TerrainConfigValues(seed, cellSize, regions, values, boundary);
    }
}
