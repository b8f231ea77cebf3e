package dev.colonnade.world.internal.water;

import dev.colonnade.world.terrain.Plot;
import dev.colonnade.world.terrain.TerrainConfig;
import dev.colonnade.world.water.WaterBody;
import java.util.List;
import java.util.Optional;

/** Tells why a terrain cannot hold a lake as its level asks. */
final class LakeAdvice {
    private LakeAdvice() {}

    /** What follows the lake's ID in a warning. */
    static Optional<String> on(WaterBody.Lake lake, List<WaterBody.Lake> earlier, TerrainConfig terrain) {
        Plot.Rectangle extent = terrain.regions().getFirst().plot().bounds();
        double inside = extent.depthAt(lake.x(), lake.z());
        if (inside < lake.radius()) {
            return Optional.of((inside > -lake.radius() ? "reaches past" : "lies beyond")
                    + " the terrain's edge, where it gets no basin. Move it, or give 'terrain' a larger 'size'.");
        } else if (lake.radius() < terrain.cellSize()) {
            return Optional.of("is smaller than the terrain's cells, and may get no basin. Give it a larger 'radius'.");
        }
        return earlier.stream()
                .filter(other -> isStep(lake, other))
                .findFirst()
                .map(other ->
                        "overlaps '" + other.id() + "' at another 'level', so the higher one hangs over the lower");
    }

    private static boolean isStep(WaterBody.Lake one, WaterBody.Lake other) {
        return one.level() != null
                && other.level() != null
                && !one.level().equals(other.level())
                && WaterBuild.basinOf(one).overlaps(WaterBuild.basinOf(other));
    }
}
