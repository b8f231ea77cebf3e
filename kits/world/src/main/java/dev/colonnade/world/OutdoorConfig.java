package dev.colonnade.world;

import dev.colonnade.asset.cache.AssetScope;
import dev.colonnade.level.config.LevelConfig;
import dev.colonnade.level.config.LevelConfigBuilder;
import dev.colonnade.level.config.LevelPart;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.world.config.OutdoorSection;
import dev.colonnade.world.internal.Contents;
import dev.colonnade.world.internal.sky.SkyBuild;
import dev.colonnade.world.sky.SkyConfig;
import dev.colonnade.world.terrain.Terrain;
import dev.colonnade.world.terrain.TerrainConfig;
import dev.colonnade.world.weather.WeatherConfig;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/**
 * The kit's keys of one level. Those of a file are among its {@link LevelConfig#parts}; in code, give one to
 * {@link LevelConfigBuilder#part}. Immutable.
 *
 * @param sections at most one of each class
 */
public record OutdoorConfig(List<OutdoorSection> sections) implements LevelPart {
    public OutdoorConfig {
        sections = List.copyOf(sections);
        if (sections.stream().map(OutdoorSection::getClass).distinct().count() < sections.size()) {
            throw new IllegalArgumentException("A level has one section of each kind, not "
                    + sections.stream()
                            .map(section -> section.getClass().getSimpleName())
                            .toList());
        }
    }

    public static OutdoorConfig of(OutdoorSection... sections) {
        return new OutdoorConfig(List.of(sections));
    }

    public <S extends OutdoorSection> Optional<S> find(Class<S> type) {
        return sections.stream().filter(type::isInstance).map(type::cast).findFirst();
    }

    /** The level's own sky, or else one that stands at noon if it has weather. */
    public Optional<SkyConfig> sky() {
        return find(SkyConfig.class).or(() -> hasWeather() ? Optional.of(SkyBuild.STANDING_AT_NOON) : Optional.empty());
    }

    /** Whether the level or one of its regions names a weather, which needs a sky to fall from. */
    private boolean hasWeather() {
        return find(WeatherConfig.class).isPresent()
                || find(TerrainConfig.class).stream()
                        .flatMap(terrain -> terrain.regions().stream())
                        .anyMatch(region -> region.weather() != null);
    }

    @Override
    public CompletableFuture<Runnable> prepare(Simulation simulation, AssetScope assets, boolean forRestore) {
        if (!simulation.hasService(Contents.class)) {
            throw new IllegalStateException("The level '" + simulation.name()
                    + "' is outdoors, so its game must be built from Outdoors.addTo(builder).");
        }
        return new OutdoorBuild(this, simulation, assets).start();
    }

    @Override
    public double heightAt(Simulation simulation, double x, double z) {
        return simulation.service(Terrain.class).heightAt(x, z);
    }
}
