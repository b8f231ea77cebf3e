package dev.colonnade.world.internal.foliage;

import dev.colonnade.world.foliage.FoliageConfig;
import dev.colonnade.world.foliage.FoliageDetail;
import dev.colonnade.world.internal.Choices;
import dev.colonnade.world.internal.Limit;
import dev.colonnade.world.internal.MapPoint;
import dev.colonnade.world.internal.limit.FoliageLimits;
import dev.colonnade.yaml.YamlMap;
import dev.colonnade.yaml.YamlValue;
import java.util.List;
import java.util.Optional;

/** Reads a level's keys {@code perf} and {@code clearings}. */
public final class FoliageReader {
    private FoliageReader() {}

    public static Optional<FoliageConfig> read(YamlMap level) {
        YamlValue perf = level.get("perf");
        YamlValue clearings = level.get("clearings");
        if (!perf.isPresent() && !clearings.isPresent()) {
            return Optional.empty();
        }
        List<FoliageConfig.Clearing> circles =
                clearings.list().stream().map(item -> clearing(item.map())).toList();
        if (circles.size() > FoliageLimits.MAX_CLEARINGS) {
            clearings.error("must list at most " + FoliageLimits.MAX_CLEARINGS + ", not " + circles.size());
            circles = List.of();
        }
        return Optional.of(FoliageConfig.DEFAULTS.withDetail(detail(perf.map())).withClearings(circles));
    }

    private static FoliageDetail detail(YamlMap keys) {
        FoliageDetail usual = FoliageDetail.DEFAULTS;
        return usual.withDrawDistance(Limit.LENGTH.read(keys.get("drawDistance"), usual.drawDistance()))
                .withShadowDistance(Limit.LENGTH.read(keys.get("shadowDistance"), usual.shadowDistance()))
                .withTreeDetail(Limit.LENGTH.read(keys.get("treeDetail"), usual.treeDetail()))
                .withFarTreeShadows(keys.get("farTreeShadows").flag(usual.farTreeShadows()))
                .withLeafLight(Choices.read(keys.get("leafLight"), usual.leafLight()))
                .withPlantSeasons(keys.get("plantSeasons").flag(usual.plantSeasons()))
                .withAlphaMode(Choices.read(keys.get("alphaMode"), usual.alphaMode()));
    }

    private static FoliageConfig.Clearing clearing(YamlMap keys) {
        MapPoint center = MapPoint.read(keys.get("center"), Limit.COORDINATE);
        return new FoliageConfig.Clearing(center.x(), center.z(), Limit.LENGTH.read(keys.get("radius")));
    }
}
