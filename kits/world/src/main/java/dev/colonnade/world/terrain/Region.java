package dev.colonnade.world.terrain;

import dev.colonnade.level.config.Located;
import dev.colonnade.world.weather.WeatherState;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A part of the terrain with one biome. Immutable: each {@code with} returns a changed copy. */
public sealed interface Region permits RegionValues {
    float DEFAULT_BLEND = 24;

    static Region of(String id, Biome biome, Plot plot) {
        return new RegionValues(id, biome, plot, DEFAULT_BLEND, 0, Optional.empty(), Optional.empty(), List.of());
    }

    String id();

    Biome biome();

    Plot plot();

    /** The width of its border in metres, over which it gives way to what lies under it. The border also wanders by up to as much. */
    float blend();

    /** That of its lowest ground. */
    float baseHeight();

    /** A PNG file that covers the plot's bounds in place of the biome's landform, with white at the amplitude. */
    Optional<Located> heightmap();

    /** Its own, or empty for the level's. */
    Optional<WeatherState> weather();

    /** What can be harvested there, besides the biome's props. */
    List<BiomeProp> farmableProps();

    Region withBiome(Biome value);

    Region withBlend(float metres);

    Region withBaseHeight(float metres);

    /** Null makes it empty. */
    Region withHeightmap(@Nullable Located path);

    /** Null makes it empty. */
    Region withWeather(@Nullable WeatherState state);

    Region withFarmableProps(List<BiomeProp> props);
}
