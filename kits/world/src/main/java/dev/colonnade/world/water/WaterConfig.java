package dev.colonnade.world.water;

import dev.colonnade.world.config.OutdoorSection;
import dev.colonnade.world.internal.limit.WaterLimits;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A level's water, as its key {@code water} gives it. It may have 32 lakes, with different IDs. */
public record WaterConfig(WaterBody.@Nullable Sea sea, List<WaterBody.Lake> lakes, WaterQuality quality)
        implements OutdoorSection {
    public static final WaterConfig DEFAULTS = new WaterConfig(null, List.of(), WaterQuality.HIGH);

    public WaterConfig {
        lakes = List.copyOf(lakes);
        List<String> ids = lakes.stream().map(WaterBody.Lake::id).toList();
        if (lakes.size() > WaterLimits.MAX_LAKES) {
            throw new IllegalArgumentException(
                    "A level has at most " + WaterLimits.MAX_LAKES + " lakes, not " + lakes.size());
        } else if (Set.copyOf(ids).size() < ids.size()) {
            throw new IllegalArgumentException("Lakes need different IDs, not " + ids);
        }
    }

    public WaterConfig withSea(WaterBody.Sea value) {
        return new WaterConfig(value, lakes, quality);
    }

    public WaterConfig withLakes(WaterBody.Lake... values) {
        return new WaterConfig(sea, List.of(values), quality);
    }
}
