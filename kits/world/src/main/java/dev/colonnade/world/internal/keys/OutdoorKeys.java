package dev.colonnade.world.internal.keys;

import dev.colonnade.asset.Asset;
import dev.colonnade.level.config.LevelKeys;
import dev.colonnade.level.config.LevelPart;
import dev.colonnade.world.OutdoorConfig;
import dev.colonnade.world.config.OutdoorSection;
import dev.colonnade.world.internal.foliage.FoliageReader;
import dev.colonnade.world.internal.sky.SkyReader;
import dev.colonnade.world.internal.space.SpaceReader;
import dev.colonnade.world.internal.terrain.read.TerrainReader;
import dev.colonnade.world.internal.water.WaterReader;
import dev.colonnade.world.internal.weather.WeatherReader;
import dev.colonnade.world.terrain.TerrainConfig;
import dev.colonnade.yaml.YamlMap;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The kit's keys in level files. The engine finds it by itself. */
public final class OutdoorKeys implements LevelKeys {
    public OutdoorKeys() {}

    @Override
    public Optional<LevelPart> read(YamlMap level, Asset file) {
        List<OutdoorSection> sections = new ArrayList<>();
        Optional<TerrainConfig> terrain = TerrainReader.read(level, file);
        terrain.ifPresent(sections::add);

        FoliageReader.read(level).ifPresent(sections::add);

        sections.addAll(
                SkyReader.read(level, file, new OutdoorConfig(sections).sky().isPresent()));

        WeatherReader.read(level).ifPresent(sections::add);
        WaterReader.read(level, terrain).ifPresent(sections::add);

        SpaceReader.read(level, new OutdoorConfig(sections).sky().isPresent()).ifPresent(sections::add);
        return sections.isEmpty() ? Optional.empty() : Optional.of(new OutdoorConfig(sections));
    }
}
