package dev.colonnade.world.internal.water;

import dev.colonnade.world.internal.Choices;
import dev.colonnade.world.internal.Colors;
import dev.colonnade.world.internal.Limit;
import dev.colonnade.world.internal.MapPoint;
import dev.colonnade.world.internal.limit.WaterLimits;
import dev.colonnade.world.terrain.TerrainConfig;
import dev.colonnade.world.water.WaterBody;
import dev.colonnade.world.water.WaterConfig;
import dev.colonnade.world.water.WaterLook;
import dev.colonnade.world.water.WaterMotion;
import dev.colonnade.yaml.YamlEntry;
import dev.colonnade.yaml.YamlMap;
import dev.colonnade.yaml.YamlValue;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Reads a level's {@code water}. */
public final class WaterReader {
    private WaterReader() {}

    public static Optional<WaterConfig> read(YamlMap level, Optional<TerrainConfig> terrain) {
        if (!level.has("water")) {
            return Optional.empty();
        }
        YamlMap keys = level.get("water").map();
        return Optional.of(WaterConfig.DEFAULTS
                .withSea(keys.has("sea") ? sea(keys.get("sea").map()) : null)
                .withLakes(lakes(keys.get("lakes"), terrain))
                .withQuality(Choices.read(keys.get("quality"), WaterConfig.DEFAULTS.quality())));
    }

    private static WaterBody.Sea sea(YamlMap keys) {
        return new WaterBody.Sea(
                Limit.COORDINATE.read(keys.get("level"), 0), look(keys, WaterLook.SEA), motion(keys, WaterMotion.SEA));
    }

    private static List<WaterBody.Lake> lakes(YamlValue value, Optional<TerrainConfig> terrain) {
        List<YamlEntry> entries = value.entries();
        if (entries.size() > WaterLimits.MAX_LAKES) {
            value.error("may have " + WaterLimits.MAX_LAKES + " lakes, not " + entries.size());
            return List.of();
        }
        List<WaterBody.Lake> lakes = new ArrayList<>();
        for (YamlEntry entry : entries) {
            WaterBody.Lake lake = lake(entry.key(), entry.value().map());
            terrain.flatMap(ground -> LakeAdvice.on(lake, lakes, ground)).ifPresent(entry.value()::warn);
            lakes.add(lake);
        }
        return lakes;
    }

    private static WaterBody.Lake lake(String id, YamlMap keys) {
        MapPoint center = MapPoint.readCenter(keys, Limit.COORDINATE);
        YamlValue level = keys.get("level");
        return new WaterBody.Lake(
                id,
                center.x(),
                center.z(),
                WaterLimits.RADIUS.read(keys.get("radius")),
                WaterLimits.DEPTH.read(keys.get("depth"), 4),
                level.isPresent() ? Float.valueOf(WaterLimits.LAKE_LEVEL.read(level)) : null,
                look(keys, WaterLook.LAKE),
                motion(keys, WaterMotion.LAKE));
    }

    private static WaterLook look(YamlMap keys, WaterLook usual) {
        return usual.withShallowColor(Colors.read(keys, "shallowColor", usual.shallowColor()))
                .withDeepColor(Colors.read(keys, "deepColor", usual.deepColor()))
                .withReflectTint(Colors.read(keys, "reflectTint", usual.reflectTint()))
                .withClarity(WaterLimits.CLARITY.read(keys.get("clarity"), usual.clarity()))
                .withFoam(Limit.SHARE.read(keys.get("foam"), usual.foam()));
    }

    private static WaterMotion motion(YamlMap keys, WaterMotion usual) {
        return usual.withWaveHeight(WaterLimits.WAVE_HEIGHT.read(keys.get("waveHeight"), usual.waveHeight()))
                .withWaveLength(WaterLimits.WAVE_LENGTH.read(keys.get("waveLength"), usual.waveLength()))
                .withHeading(Limit.RADIANS.read(keys.get("heading"), usual.heading()))
                .withFlowSpeed(WaterLimits.FLOW_SPEED.read(keys.get("flowSpeed"), usual.flowSpeed()))
                .withTide(WaterLimits.TIDE.read(keys.get("tide"), usual.tide()))
                .withTidePeriodSeconds(
                        WaterLimits.TIDE_PERIOD.read(keys.get("tidePeriodSeconds"), usual.tidePeriodSeconds()));
    }
}
