package dev.colonnade.world.internal.weather;

import dev.colonnade.world.internal.terrain.Land;
import dev.colonnade.world.terrain.Region;
import dev.colonnade.world.weather.WeatherConfig;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a level's weather rests on. */
record Climate(WeatherConfig config, @Nullable Land land) {
    static final Climate NONE = new Climate(WeatherConfig.DEFAULTS, null);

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
