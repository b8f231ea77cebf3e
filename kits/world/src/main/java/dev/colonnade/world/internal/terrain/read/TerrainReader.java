package dev.colonnade.world.internal.terrain.read;

import dev.colonnade.asset.Asset;
import dev.colonnade.level.config.Located;
import dev.colonnade.world.internal.Limit;
import dev.colonnade.world.internal.Seeds;
import dev.colonnade.world.internal.limit.TerrainLimits;
import dev.colonnade.world.internal.terrain.Covering;
import dev.colonnade.world.terrain.BiomeProp;
import dev.colonnade.world.terrain.Boundary;
import dev.colonnade.world.terrain.Plot;
import dev.colonnade.world.terrain.Region;
import dev.colonnade.world.terrain.TerrainConfig;
import dev.colonnade.world.weather.WeatherState;
import dev.colonnade.yaml.YamlMap;
import dev.colonnade.yaml.YamlValue;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads the keys {@code terrain}, {@code biomeRegions}, {@code customBiomes}, {@code propInteractable} and {@code boundary}. */
public final class TerrainReader {
    private final Asset file;
    private final BiomeReader biomes;
    private final List<Region> regions = new ArrayList<>();

    /** Whether the regions break a rule that {@link TerrainConfig} would throw for. */
    private boolean isRefused;

    private TerrainReader(YamlMap level, Asset file) {
        this.file = file;
        biomes = new BiomeReader(level.get("customBiomes"), file);
    }

    public static Optional<TerrainConfig> read(YamlMap level, Asset file) {
        TerrainReader reader = new TerrainReader(level, file);
        YamlValue terrain = level.get("terrain");
        YamlValue regions = level.get("biomeRegions");
        YamlValue boundary = level.get("boundary");
        YamlValue interactable = level.get("propInteractable");
        if (level.has("terrain") || regions.isPresent()) {
            return reader.terrain(terrain, regions, boundary, interactable);
        }
        if (boundary.isPresent()) {
            boundary.error("needs a 'terrain', whose edge it is");
        }
        if (interactable.isPresent()) {
            interactable.error("needs a 'terrain', whose props it names");
        }
        return Optional.empty();
    }

    private Optional<TerrainConfig> terrain(
            YamlValue terrain, YamlValue others, YamlValue edge, YamlValue interactable) {
        YamlMap keys = terrain.map();
        Plot.Rectangle extent = PlotReader.rectangle(keys);
        float cellSize = TerrainLimits.CELL.read(keys.get("cellSize"), 1);
        if (!TerrainLimits.fits(extent.width(), extent.depth(), cellSize)) {
            refuse(
                    terrain,
                    "has over " + TerrainLimits.MAX_CELLS
                            + " cells a side. Give it a smaller 'size' or a larger 'cellSize'.");
        }
        add(keys, keys.get("id").text(TerrainConfig.BASE), extent, Region.DEFAULT_BLEND);
        for (YamlValue item : others.list()) {
            YamlMap region = item.map();
            Plot plot = PlotReader.read(item);
            Plot.Rectangle box = plot.bounds();
            if (box.minX() > extent.maxX()
                    || box.maxX() < extent.minX()
                    || box.minZ() > extent.maxZ()
                    || box.maxZ() < extent.minZ()) {
                item.warn("has a region outside the terrain. Move it, or give 'terrain' a larger 'size'.");
            }
            add(
                    region,
                    Located.read(region.get("id")).value(),
                    plot,
                    TerrainLimits.BLEND.read(region.get("blend"), Region.DEFAULT_BLEND));
        }
        if (regions.size() > TerrainLimits.MAX_REGIONS) {
            refuse(
                    others,
                    "must have at most " + (TerrainLimits.MAX_REGIONS - 1) + " regions, not " + (regions.size() - 1));
        }
        Long seed = keys.get("seed").isPresent() ? Seeds.read(keys.get("seed")) : null;
        Boundary boundary = boundary(edge.map(), extent);
        Map<String, BiomeProp.Harvest> harvests = PropReader.interactables(interactable, file, regions);
        regions.replaceAll(region -> withHarvests(region, harvests));
        if (isRefused) {
            return Optional.empty();
        }
        TerrainConfig config = TerrainConfig.of(regions.getFirst(), cellSize)
                .withCustomBiomes(biomes.customBiomes())
                .withBoundary(boundary);
        for (Region region : regions.subList(1, regions.size())) {
            config = config.withRegion(region);
        }
        return Optional.of(seed == null ? config : config.withSeed(seed));
    }

    private static Region withHarvests(Region region, Map<String, BiomeProp.Harvest> byType) {
        List<BiomeProp> props = new ArrayList<>();
        for (BiomeProp prop : region.biome().props()) {
            BiomeProp.Harvest harvest = byType.get(prop.type().value());
            props.add(harvest == null ? prop : prop.withHarvest(harvest));
        }
        return region.withBiome(region.biome().withProps(props));
    }

    private void add(YamlMap keys, String id, Plot plot, float blend) {
        YamlValue heightmap = keys.get("heightmap");
        YamlValue weather = keys.get("weather");
        Region region = Region.of(id, biomes.forRegion(keys), plot)
                .withBlend(blend)
                .withBaseHeight(TerrainLimits.HEIGHT.read(keys.get("baseHeight"), 0))
                .withHeightmap(heightmap.isPresent() ? Paths.read(heightmap, file) : null)
                .withWeather(weather.isPresent() ? weather.choice(WeatherState.class) : null)
                .withFarmableProps(PropReader.farmables(keys.get("farmableProps"), file));
        boolean isChecked = regions.size() < TerrainLimits.MAX_REGIONS;
        if (isChecked && regions.stream().anyMatch(earlier -> earlier.id().equals(id))) {
            refuse(keys.get("id"), "is '" + id + "', as an earlier region's is");
        }
        regions.add(region);
        if (isChecked
                && !isRefused
                && Covering.textures(regions.stream().map(each -> each.biome().ground()))
                                .size()
                        > TerrainLimits.MAX_TEXTURES) {
            refuse(
                    keys.get(keys.has("texture") ? "texture" : "biome"),
                    "brings one texture too many: " + TerrainLimits.TEXTURE_RULE);
        }
    }

    private void refuse(YamlValue value, String predicate) {
        value.error(predicate);
        isRefused = true;
    }

    private static Boundary boundary(YamlMap keys, Plot.Rectangle extent) {
        YamlValue horizon = keys.get("horizonLand");
        boolean hasLand = horizon.isMap() ? horizon.map().get("enabled").flag(true) : horizon.flag(true);
        boolean isAuto =
                !horizon.isMap() || horizon.map().get("distance").text("auto").equalsIgnoreCase("auto");
        YamlValue inset = keys.get("inset");
        Limit insets = TerrainLimits.inset(extent.width(), extent.depth());
        return Boundary.DEFAULTS
                .withEnabled(keys.get("enabled").flag(true))
                .withInset(insets.read(inset, 0))
                .withHorizonLand(hasLand)
                .withHorizonDistance(
                        isAuto ? 0 : TerrainLimits.HORIZON.read(horizon.map().get("distance")));
    }
}
