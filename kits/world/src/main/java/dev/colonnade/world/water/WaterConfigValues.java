package dev.colonnade.world.water;

import dev.colonnade.world.internal.limit.WaterLimits;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a {@link WaterConfig} holds. Programs cannot name it, so it may gain components. */
record WaterConfigValues(Optional<WaterBody.Sea> sea, List<WaterBody.Lake> lakes, WaterQuality quality)
        implements WaterConfig {
    WaterConfigValues {
        lakes = List.copyOf(lakes);
        List<String> ids = lakes.stream().map(WaterBody.Lake::id).toList();
        if (lakes.size() > WaterLimits.MAX_LAKES) {
            throw new IllegalArgumentException(
                    "A level has at most " + WaterLimits.MAX_LAKES + " lakes, not " + lakes.size());
        } else if (Set.copyOf(ids).size() < ids.size()) {
            throw new IllegalArgumentException("Lakes need different IDs, not " + ids);
        }
    }

    @Override
    public WaterConfig withSea(WaterBody.@Nullable Sea value) {
        return new WaterConfigValues(Optional.ofNullable(value), lakes, quality);
    }

    @Override
    public WaterConfig withLakes(List<WaterBody.Lake> values) {
        return new WaterConfigValues(sea, values, quality);
    }

    @Override
    public WaterConfig withQuality(WaterQuality value) {
        return new WaterConfigValues(sea, lakes, value);
    }
}
