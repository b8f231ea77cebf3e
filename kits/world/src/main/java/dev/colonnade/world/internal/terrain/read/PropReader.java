package dev.colonnade.world.internal.terrain.read;

import dev.colonnade.asset.Asset;
import dev.colonnade.asset.AssetException;
import dev.colonnade.asset.cache.ModelPath;
import dev.colonnade.level.config.Located;
import dev.colonnade.world.internal.Colors;
import dev.colonnade.world.internal.Limit;
import dev.colonnade.world.internal.limit.FoliageLimits;
import dev.colonnade.world.internal.limit.TerrainLimits;
import dev.colonnade.world.terrain.BiomeProp;
import dev.colonnade.world.terrain.Region;
import dev.colonnade.yaml.Spelling;
import dev.colonnade.yaml.YamlEntry;
import dev.colonnade.yaml.YamlMap;
import dev.colonnade.yaml.YamlValue;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Reads lists of {@link BiomeProp}s. */
final class PropReader {
    private PropReader() {}

    /** The key {@code props} of a biome or a region. */
    static List<BiomeProp> props(YamlValue list, Asset file) {
        return list.list().stream().map(item -> read(item.map(), file, false)).toList();
    }

    /** The key {@code farmableProps} of a region. */
    static List<BiomeProp> farmables(YamlValue list, Asset file) {
        return list.list().stream().map(item -> read(item.map(), file, true)).toList();
    }

    /** The level's key {@code propInteractable}, by type. It warns of a type that no region scatters. */
    static Map<String, BiomeProp.Harvest> interactables(YamlValue section, Asset file, List<Region> regions) {
        Set<String> scattered = regions.stream()
                .flatMap(region -> region.biome().props().stream())
                .map(prop -> prop.type().value())
                .collect(Collectors.toCollection(TreeSet::new));
        Map<String, BiomeProp.Harvest> byType = new HashMap<>();
        for (YamlEntry entry : section.entries()) {
            BiomeProp.Harvest harvest = harvest(entry.value().map());
            try {
                String type = ModelPath.parse(entry.key()).isPresent()
                        ? file.resolve(entry.key()).path()
                        : entry.key();
                byType.put(type, harvest);
                if (!scattered.contains(type)) {
                    entry.value().warn("is among no region's 'props'. " + Spelling.advice(type, scattered));
                }
            } catch (AssetException e) {
                entry.value().error("cannot be used: " + e.getMessage());
            }
        }
        return byType;
    }

    private static BiomeProp read(YamlMap keys, Asset file, boolean farmable) {
        BiomeProp usual = BiomeProp.of("rock", 0);
        float[] scale = Pairs.read(keys.get("scale"), TerrainLimits.SCALE, usual.minScale(), usual.maxScale());
        if (scale[0] > scale[1]) {
            keys.get("scale").error("must give the smaller number first");
        }
        YamlValue seasons = keys.get("seasons");
        return BiomeProp.of(
                        type(keys.get("type"), file).orElse(usual.type()),
                        TerrainLimits.DENSITY.read(keys.get("density")))
                .withScale(scale[0], Math.max(scale[0], scale[1]))
                .withClumping(
                        Limit.SHARE.read(keys.get("clumping"), usual.clumping()),
                        FoliageLimits.CLUMP.read(keys.get("clumpRadius"), usual.clumpRadius()))
                .withMinGap(TerrainLimits.GAP.read(keys.get("minGap"), usual.minGap()))
                .withColor(Colors.readOptional(keys, "color").orElse(null))
                .withSeasons(seasons.isPresent() ? seasons.choice(BiomeProp.Seasons.class) : null)
                .withHarvest(farmable ? harvest(keys) : null);
    }

    private static Optional<Located> type(YamlValue value, Asset file) {
        String name = value.text();
        if (BiomeProp.BUILT_IN.contains(name)) {
            return Optional.of(Located.read(value));
        } else if (ModelPath.parse(name).isPresent()) {
            return Optional.of(Paths.read(value, file));
        }
        value.error("must be a built-in prop or the path of a glTF file, not '" + name + "'. "
                + Spelling.advice(name, BiomeProp.BUILT_IN));
        return Optional.empty();
    }

    private static BiomeProp.Harvest harvest(YamlMap keys) {
        Map<String, Integer> yields = new HashMap<>();
        for (YamlEntry entry : keys.get("yields").entries()) {
            yields.put(entry.key(), (int) entry.value().whole(1, (long) FoliageLimits.YIELD.max()));
        }
        return new BiomeProp.Harvest(
                FoliageLimits.HEALTH.read(keys.get("health"), BiomeProp.Harvest.DEFAULTS.health()),
                FoliageLimits.RESPAWN.read(keys.get("respawnSeconds"), BiomeProp.Harvest.DEFAULTS.respawnSeconds()),
                yields);
    }
}
