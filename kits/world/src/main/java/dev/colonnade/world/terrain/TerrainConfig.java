package dev.colonnade.world.terrain;

import java.util.List;
import java.util.OptionalLong;

/** A level's ground. Immutable: each {@code with} returns a changed copy. */
public sealed interface TerrainConfig permits TerrainConfigValues {
    /** The ID of the first region, unless it is given another. */
    String BASE = "base";

    TerrainConfig DEFAULTS = of(Biome.GRASSLAND, 256);

    /** A square of one biome around the origin, with cells of a metre. */
    static TerrainConfig of(Biome biome, float sizeMetres) {
        return of(Region.of(BASE, biome, Plot.Rectangle.around(0, 0, sizeMetres, sizeMetres)), 1);
    }

    /** One that fills the bounds of a region's plot, with cells of this many metres. */
    static TerrainConfig of(Region base, float cellSize) {
        return new TerrainConfigValues(OptionalLong.empty(), cellSize, List.of(base), List.of(), Boundary.DEFAULTS);
    }

    /** Empty for one from the level's name. */
    OptionalLong seed();

    /** The metres between two heights. The terrain grows towards +X and +Z to a whole number of cells. */
    float cellSize();

    /** The first is the base, which fills its plot's bounds and so gives the terrain its extent. Each other lies over those before it. */
    List<Region> regions();

    /** The level's own, whether a region has them or not. */
    List<Biome> customBiomes();

    Boundary boundary();

    TerrainConfig withSeed(long value);

    /** With one more region, over the others. */
    TerrainConfig withRegion(Region region);

    TerrainConfig withBoundary(Boundary edge);

    TerrainConfig withCustomBiomes(List<Biome> values);
}
