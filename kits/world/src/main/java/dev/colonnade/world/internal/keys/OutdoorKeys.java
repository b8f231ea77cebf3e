package dev.colonnade.world.internal.keys;

import dev.colonnade.asset.Asset;
import dev.colonnade.level.config.LevelKeys;
import dev.colonnade.level.config.LevelPart;
import dev.colonnade.world.OutdoorConfig;
import dev.colonnade.world.internal.foliage.FoliageReader;
import dev.colonnade.world.internal.sky.SkyReader;
import dev.colonnade.world.internal.space.SpaceReader;
import dev.colonnade.world.internal.terrain.read.TerrainReader;
import dev.colonnade.world.internal.water.WaterReader;
import dev.colonnade.world.internal.weather.WeatherReader;
import dev.colonnade.yaml.YamlMap;
import java.util.Optional;

/** The kit's keys in level files. The engine finds it by itself. */
public final class OutdoorKeys implements LevelKeys {
    public OutdoorKeys() {}

    @Override
    public Optional<LevelPart> read(YamlMap level, Asset file) {
        OutdoorConfig config = OutdoorConfig.EMPTY;
        config = TerrainReader.read(level, file).map(config::withTerrain).orElse(config);
        config = FoliageReader.read(level).map(config::withFoliage).orElse(config);
        config = SkyReader.read(level, file).map(config::withSky).orElse(config);
        config = SkyReader.readLighting(level, config.sky().isPresent())
                .map(config::withLighting)
                .orElse(config);
        config = WeatherReader.read(level).map(config::withWeather).orElse(config);
        config =
                WaterReader.read(level, config.terrain()).map(config::withWater).orElse(config);
        config = SpaceReader.read(level, config.sky().isPresent())
                .map(config::withSpace)
                .orElse(config);
        return config.equals(OutdoorConfig.EMPTY) ? Optional.empty() : Optional.of(config);
    }
}
