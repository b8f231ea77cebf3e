package dev.colonnade.world.terrain;

import dev.colonnade.level.config.Located;
import dev.colonnade.world.internal.limit.TerrainLimits;
import dev.colonnade.world.weather.WeatherState;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A part of the terrain with one biome.
 *
 * @param blend the width of its border in metres, over which it gives way to what lies under it. The border also wanders by up to as much.
 * @param baseHeight that of its lowest ground
 * @param heightmap a PNG file that covers the plot's bounds in place of the biome's landform, with white at the amplitude
 * @param weather its own, or null for the level's
 * @param farmableProps what can be harvested there, besides the biome's props
 */
public record Region(
        String id,
        Biome biome,
        Plot plot,
        float blend,
        float baseHeight,
        @Nullable Located heightmap,
        @Nullable WeatherState weather,
        List<BiomeProp> farmableProps) {
    public static final float DEFAULT_BLEND = 24;

    public Region {
        if (Math.min(plot.bounds().width(), plot.bounds().depth()) == 0) {
            throw new IllegalArgumentException("The region '" + id + "' encloses nothing: " + plot);
        }
        TerrainLimits.BLEND.check("blend", blend);
        TerrainLimits.HEIGHT.check("baseHeight", baseHeight);
        farmableProps = List.copyOf(farmableProps);
    }

    public static Region of(String id, Biome biome, Plot plot) {
        return new Region(id, biome, plot, DEFAULT_BLEND, 0, null, null, List.of());
    }

    public Region withBiome(Biome value) {
        return new Region(id, value, plot, blend, baseHeight, heightmap, weather, farmableProps);
    }

    public Region withBlend(float metres) {
        return new Region(id, biome, plot, metres, baseHeight, heightmap, weather, farmableProps);
    }

    public Region withBaseHeight(float metres) {
        return new Region(id, biome, plot, blend, metres, heightmap, weather, farmableProps);
    }

    public Region withHeightmap(String path) {
        return new Region(id, biome, plot, blend, baseHeight, Located.of(path), weather, farmableProps);
    }

    public Region withWeather(WeatherState state) {
        return new Region(id, biome, plot, blend, baseHeight, heightmap, state, farmableProps);
    }

    public Region withFarmableProps(List<BiomeProp> props) {
        return new Region(id, biome, plot, blend, baseHeight, heightmap, weather, props);
    }
}
