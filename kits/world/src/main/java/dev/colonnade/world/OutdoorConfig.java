package dev.colonnade.world;

import dev.colonnade.level.config.LevelConfig;
import dev.colonnade.level.config.LevelConfigBuilder;
import dev.colonnade.level.config.LevelPart;
import dev.colonnade.world.foliage.FoliageConfig;
import dev.colonnade.world.sky.Lighting;
import dev.colonnade.world.sky.SkyConfig;
import dev.colonnade.world.space.SpaceConfig;
import dev.colonnade.world.terrain.TerrainConfig;
import dev.colonnade.world.water.WaterConfig;
import dev.colonnade.world.weather.WeatherConfig;
import java.util.Optional;

/**
 * The kit's keys of one level. Those of a file are among its {@link LevelConfig#parts}; in code, start with {@link #EMPTY} and give the
 * result to {@link LevelConfigBuilder#part}. Immutable: each {@code with} returns a changed copy.
 */
public sealed interface OutdoorConfig extends LevelPart permits OutdoorConfigValues {
    OutdoorConfig EMPTY = new OutdoorConfigValues(
            Optional.empty(),
            Optional.empty(),
            Optional.empty(),
            Optional.empty(),
            Optional.empty(),
            Optional.empty(),
            Optional.empty());

    /** From {@code terrain}, {@code biomeRegions}, {@code customBiomes}, {@code propInteractable} and {@code boundary}. */
    Optional<TerrainConfig> terrain();

    /** From {@code perf} and {@code clearings}. */
    Optional<FoliageConfig> foliage();

    /** The level's own sky, or else one that stands at noon if the level or one of its regions names a weather. */
    Optional<SkyConfig> sky();

    /** From {@code lighting} and {@code fog.colorFrom}. */
    Optional<Lighting> lighting();

    /** From {@code sky.weather}. */
    Optional<WeatherConfig> weather();

    /** From {@code water}. */
    Optional<WaterConfig> water();

    /** From {@code space}. */
    Optional<SpaceConfig> space();

    OutdoorConfig withTerrain(TerrainConfig value);

    OutdoorConfig withFoliage(FoliageConfig value);

    OutdoorConfig withSky(SkyConfig value);

    OutdoorConfig withLighting(Lighting value);

    OutdoorConfig withWeather(WeatherConfig value);

    OutdoorConfig withWater(WaterConfig value);

    OutdoorConfig withSpace(SpaceConfig value);
}
