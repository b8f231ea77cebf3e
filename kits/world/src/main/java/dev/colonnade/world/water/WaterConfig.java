package dev.colonnade.world.water;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A level's water, as its key {@code water} gives it. It may have 32 lakes, with different IDs. Immutable: each {@code with} returns a changed copy. */
public sealed interface WaterConfig permits WaterConfigValues {
    WaterConfig DEFAULTS = new WaterConfigValues(Optional.empty(), List.of(), WaterQuality.HIGH);

    Optional<WaterBody.Sea> sea();

    List<WaterBody.Lake> lakes();

    WaterQuality quality();

    /** Null makes it empty. */
    WaterConfig withSea(WaterBody.@Nullable Sea value);

    WaterConfig withLakes(List<WaterBody.Lake> values);

    WaterConfig withQuality(WaterQuality value);
}
