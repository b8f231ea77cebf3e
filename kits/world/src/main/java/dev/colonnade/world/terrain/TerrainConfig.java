package dev.colonnade.world.terrain;

import dev.colonnade.world.config.OutdoorSection;
import dev.colonnade.world.internal.Limit;
import dev.colonnade.world.internal.limit.TerrainLimits;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A level's ground.
 *
 * @param seed null for one from the level's name
 * @param cellSize the metres between two heights. The terrain grows towards +X and +Z to a whole number of cells.
 * @param regions the first is the base, which fills its plot's bounds and so gives the terrain its extent. Each other lies over those before it.
 * @param customBiomes the level's own, whether a region has them or not
 */
public record TerrainConfig(
        @Nullable Long seed, float cellSize, List<Region> regions, List<Biome> customBiomes, Boundary boundary)
        implements OutdoorSection {
    /** The ID of the first region, unless it is given another. */
    public static final String BASE = "base";

    public static final TerrainConfig DEFAULTS = of(Biome.GRASSLAND, 256);

    public TerrainConfig {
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
                .flatMap(region -> Stream.ofNullable(region.biome().ground().texture()))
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

    /** A square of one biome around the origin, with cells of a metre. */
    public static TerrainConfig of(Biome biome, float sizeMetres) {
        Region base = Region.of(BASE, biome, Plot.Rectangle.around(0, 0, sizeMetres, sizeMetres));
        return new TerrainConfig(null, 1, List.of(base), List.of(), Boundary.DEFAULTS);
    }

    public TerrainConfig withSeed(long value) {
        return new TerrainConfig(value, cellSize, regions, customBiomes, boundary);
    }

    /** With one more region, over the others. */
    public TerrainConfig withRegion(Region region) {
        return new TerrainConfig(
                seed,
                cellSize,
                Stream.concat(regions.stream(), Stream.of(region)).toList(),
                customBiomes,
                boundary);
    }

    public TerrainConfig withBoundary(Boundary edge) {
        return new TerrainConfig(seed, cellSize, regions, customBiomes, edge);
    }
}
