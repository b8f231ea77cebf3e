package dev.colonnade.world;

import dev.colonnade.asset.cache.AssetScope;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.world.foliage.FoliageConfig;
import dev.colonnade.world.internal.Contents;
import dev.colonnade.world.internal.sky.SkyBuild;
import dev.colonnade.world.sky.Lighting;
import dev.colonnade.world.sky.SkyConfig;
import dev.colonnade.world.space.SpaceConfig;
import dev.colonnade.world.terrain.Terrain;
import dev.colonnade.world.terrain.TerrainConfig;
import dev.colonnade.world.water.WaterConfig;
import dev.colonnade.world.weather.WeatherConfig;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** What an {@link OutdoorConfig} holds. Programs cannot name it, so it may gain components. */
record OutdoorConfigValues(
        Optional<TerrainConfig> terrain,
        Optional<FoliageConfig> foliage,
        Optional<SkyConfig> ownSky,
        Optional<Lighting> lighting,
        Optional<WeatherConfig> weather,
        Optional<WaterConfig> water,
        Optional<SpaceConfig> space)
        implements OutdoorConfig {
    @Override
    public Optional<SkyConfig> sky() {
        return ownSky.or(() -> hasWeather() ? Optional.of(SkyBuild.STANDING_AT_NOON) : Optional.empty());
    }

    @Override
    public OutdoorConfig withTerrain(TerrainConfig value) {
        return new OutdoorConfigValues(Optional.of(value), foliage, ownSky, lighting, weather, water, space);
    }

    @Override
    public OutdoorConfig withFoliage(FoliageConfig value) {
        return new OutdoorConfigValues(terrain, Optional.of(value), ownSky, lighting, weather, water, space);
    }

    @Override
    public OutdoorConfig withSky(SkyConfig value) {
        return new OutdoorConfigValues(terrain, foliage, Optional.of(value), lighting, weather, water, space);
    }

    @Override
    public OutdoorConfig withLighting(Lighting value) {
        return new OutdoorConfigValues(terrain, foliage, ownSky, Optional.of(value), weather, water, space);
    }

    @Override
    public OutdoorConfig withWeather(WeatherConfig value) {
        return new OutdoorConfigValues(terrain, foliage, ownSky, lighting, Optional.of(value), water, space);
    }

    @Override
    public OutdoorConfig withWater(WaterConfig value) {
        return new OutdoorConfigValues(terrain, foliage, ownSky, lighting, weather, Optional.of(value), space);
    }

    @Override
    public OutdoorConfig withSpace(SpaceConfig value) {
        return new OutdoorConfigValues(terrain, foliage, ownSky, lighting, weather, water, Optional.of(value));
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

    private boolean hasWeather() {
        return weather.isPresent()
                || terrain.stream()
                        .flatMap(ground -> ground.regions().stream())
                        .anyMatch(region -> region.weather().isPresent());
    }
}
