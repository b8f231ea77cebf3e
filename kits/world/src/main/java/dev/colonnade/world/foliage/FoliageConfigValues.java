package dev.colonnade.world.foliage;

import static java.util.Objects.requireNonNull;

import dev.colonnade.world.internal.Limit;
import dev.colonnade.world.internal.limit.FoliageLimits;
import java.util.List;

/** What a {@link FoliageConfig} holds. Programs cannot name it, so it may gain components. */
record FoliageConfigValues(FoliageDetail detail, List<Clearing> clearings) implements FoliageConfig {
    FoliageConfigValues {
        requireNonNull(detail, "detail");
        clearings = List.copyOf(clearings);
        new Limit(0, FoliageLimits.MAX_CLEARINGS).check("clearings", clearings.size());
    }

    @Override
    public FoliageConfig withDetail(FoliageDetail value) {
        return new FoliageConfigValues(value, clearings);
    }

    @Override
    public FoliageConfig withClearings(List<Clearing> values) {
        return new FoliageConfigValues(detail, values);
    }
}
