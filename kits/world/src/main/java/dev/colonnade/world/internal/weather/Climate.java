package dev.colonnade.world.internal.weather;

import dev.colonnade.level.config.Located;
import dev.colonnade.world.internal.terrain.Land;
import dev.colonnade.world.terrain.Region;
import dev.colonnade.world.weather.WeatherConfig;
import dev.colonnade.world.weather.WeatherState;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a level's weather rests on. */
record Climate(WeatherConfig config, @Nullable Land land) {
    static final Climate NONE = new Climate(WeatherConfig.DEFAULTS, null);

    /** What a region starts in, or null for the level's weather. */
    static @Nullable WeatherState weatherOf(Region region) {
        Located name = region.weather();
        if (name == null) {
            return null;
        }
        return Stream.of(WeatherState.values())
                .filter(state -> state.name().equalsIgnoreCase(name.value()))
                .findFirst()
                .orElseThrow(() ->
                        new IllegalArgumentException("%s: the weather of the region '%s' must be one of %s, not '%s'"
                                .formatted(name.source(), region.id(), List.of(WeatherState.values()), name.value())));
    }

    List<Region> regions() {
        return land == null ? List.of() : land.regions();
    }

    int indexOf(String id) {
        List<String> ids = regions().stream().map(Region::id).toList();
        if (!ids.contains(id)) {
            throw new IllegalArgumentException("The level has no region '" + id + "'. Its regions are " + ids + ".");
        }
        return ids.indexOf(id);
    }

    /** The height that lightning strikes at: that of the terrain or the water over it, or else 0. */
    double groundAt(double x, double z) {
        float water = land == null ? Float.NaN : land.waterLevel(x, z);
        float height = land == null || !Float.isNaN(water) ? water : land.height(x, z);
        return Float.isNaN(height) ? 0 : height;
    }
}
