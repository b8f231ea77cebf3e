package dev.colonnade.world.foliage;

import static java.util.Objects.requireNonNull;

import dev.colonnade.world.config.OutdoorSection;
import dev.colonnade.world.internal.Limit;
import dev.colonnade.world.internal.limit.FoliageLimits;
import java.util.List;

/** A level's keys {@code perf} and {@code clearings}. What grows where is up to its terrain's regions and their biomes. */
public record FoliageConfig(FoliageDetail detail, List<Clearing> clearings) implements OutdoorSection {
    public static final FoliageConfig DEFAULTS = new FoliageConfig(FoliageDetail.DEFAULTS, List.of());

    /** A circle in which nothing is scattered, in absolute metres. */
    public record Clearing(float x, float z, float radius) {
        public Clearing {
            Limit.COORDINATE.check("x", x);
            Limit.COORDINATE.check("z", z);
            Limit.LENGTH.check("radius", radius);
        }
    }

    public FoliageConfig {
        requireNonNull(detail, "detail");
        clearings = List.copyOf(clearings);
        new Limit(0, FoliageLimits.MAX_CLEARINGS).check("clearings", clearings.size());
    }
}
