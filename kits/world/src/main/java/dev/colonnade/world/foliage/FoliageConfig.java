package dev.colonnade.world.foliage;

import dev.colonnade.world.internal.Limit;
import java.util.List;

/** A level's keys {@code perf} and {@code clearings}. What grows where is up to its terrain's regions and their biomes. Immutable: each {@code with} returns a changed copy. */
public sealed interface FoliageConfig permits FoliageConfigValues {
    FoliageConfig DEFAULTS = new FoliageConfigValues(FoliageDetail.DEFAULTS, List.of());

    /** A circle in which nothing is scattered, in absolute metres. */
    record Clearing(float x, float z, float radius) {
        public Clearing {
            Limit.COORDINATE.check("x", x);
            Limit.COORDINATE.check("z", z);
            Limit.LENGTH.check("radius", radius);
        }
    }

    FoliageDetail detail();

    List<Clearing> clearings();

    FoliageConfig withDetail(FoliageDetail value);

    FoliageConfig withClearings(List<Clearing> values);
}
