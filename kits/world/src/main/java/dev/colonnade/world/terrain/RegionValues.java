package dev.colonnade.world.terrain;

import dev.colonnade.level.config.Located;
import dev.colonnade.world.internal.limit.TerrainLimits;
import dev.colonnade.world.weather.WeatherState;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a {@link Region} holds. Programs cannot name it, so it may gain components. */
record RegionValues(
        String id,
        Biome biome,
        Plot plot,
        float blend,
        float baseHeight,
        Optional<Located> heightmap,
        Optional<WeatherState> weather,
        List<BiomeProp> farmableProps)
        implements Region {
    RegionValues {
        if (Math.min(plot.bounds().width(), plot.bounds().depth()) == 0) {
            throw new IllegalArgumentException("The region '" + id + "' encloses nothing: " + plot);
        }
        TerrainLimits.BLEND.check("blend", blend);
        TerrainLimits.HEIGHT.check("baseHeight", baseHeight);
        farmableProps = List.copyOf(farmableProps);
    }

    @Override
    public Region withBiome(Biome value) {
        return new RegionValues(id, value, plot, blend, baseHeight, heightmap, weather, farmableProps);
    }

    @Override
    public Region withBlend(float metres) {
        return new RegionValues(id, biome, plot, metres, baseHeight, heightmap, weather, farmableProps);
    }

    @Override
    public Region withBaseHeight(float metres) {
        return new RegionValues(id, biome, plot, blend, metres, heightmap, weather, farmableProps);
    }

    @Override
    public Region withHeightmap(@Nullable Located path) {
        return new RegionValues(id, biome, plot, blend, baseHeight, Optional.ofNullable(path), weather, farmableProps);
    }

    @Override
    public Region withWeather(@Nullable WeatherState state) {
        return new RegionValues(
                id, biome, plot, blend, baseHeight, heightmap, Optional.ofNullable(state), farmableProps);
    }

    @Override
    public Region withFarmableProps(List<BiomeProp> props) {
        return new RegionValues(id, biome, plot, blend, baseHeight, heightmap, weather, props);
    }
}
