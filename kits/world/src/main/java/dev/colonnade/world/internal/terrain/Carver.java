package dev.colonnade.world.internal.terrain;

import dev.colonnade.world.internal.Curves;
import dev.colonnade.world.internal.Noise;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.IntStream;

/** Shapes the ground for lakes. */
final class Carver {
    private static final int RIM_SAMPLES = 24;

    private final long seed;
    private final float cellSize;
    private final List<Basin> lakes = new ArrayList<>();

    /** @param ground the height at an X and a Z, before any carving */
    Carver(long seed, float cellSize, List<Basin> basins, DoubleBinaryOperator ground) {
        this.seed = Noise.mix(seed, -1);
        this.cellSize = cellSize;
        for (Basin basin : basins) {
            float level = Float.isNaN(basin.level()) ? levelFor(basin, basins, ground) : basin.level();
            lakes.add(new Basin(basin.x(), basin.z(), basin.radius(), basin.depth(), level));
        }
    }

    /** The basins, each with its level. */
    List<Basin> lakes() {
        return List.copyOf(lakes);
    }

    /** Rims win over any lake's banks, and beds over rims, so that neighbours hold their water and those that overlap join. */
    float carve(double x, double z, float natural) {
        float height = natural;
        float rim = Float.NEGATIVE_INFINITY;
        float bed = Float.POSITIVE_INFINITY;
        for (int i = 0; i < lakes.size(); i++) {
            Basin lake = lakes.get(i);
            double away = lake.distanceTo(x, z);
            float held = lake.radius() + 2 * cellSize;
            float bank = 6 + 0.7f * lake.radius();
            if (away >= held + bank) {
                continue;
            }
            double bay = 0.9 * lake.radius();
            float shore = lake.radius()
                    * (0.8f + 0.17f * Math.clamp(2 * Noise.layered(seed + i, x / bay, z / bay, 2), -1, 1));
            float ashore = (float) away - shore;
            if (ashore < 0) {
                float in = -ashore / shore;
                bed = Math.min(bed, lake.level() - lake.depth() * in * (0.6f + in * (1.8f - 1.4f * in)));
            } else {
                float strand = lake.level() + 0.9f * ashore / (ashore + 5);
                height = Curves.mix(strand, height, Curves.smooth(0, bank, ashore));
                rim = Math.max(
                        rim, Curves.mix(strand, Math.min(strand, height), Curves.smooth(held, held + bank, away)));
            }
        }
        return bed < Float.POSITIVE_INFINITY ? bed : Math.max(height, rim);
    }

    /**
     * Lakes that overlap, also by way of others, are one water. It has the first level that any of them states, or else one that
     * suits the first of them.
     */
    private static float levelFor(Basin basin, List<Basin> all, DoubleBinaryOperator ground) {
        List<Basin> joined = new ArrayList<>(List.of(basin));
        for (int i = 0; i < joined.size(); i++) {
            for (Basin other : all) {
                if (other.overlaps(joined.get(i)) && !joined.contains(other)) {
                    joined.add(other);
                }
            }
        }
        joined.sort(Comparator.comparingInt(all::indexOf));
        return joined.stream()
                .map(Basin::level)
                .filter(level -> !level.isNaN())
                .findFirst()
                .orElseGet(() -> levelAround(joined.getFirst(), ground));
    }

    /** Between the lowest and the mean of the ground at its rim. */
    private static float levelAround(Basin basin, DoubleBinaryOperator ground) {
        var around = IntStream.range(0, RIM_SAMPLES)
                .mapToDouble(i -> 2 * Math.PI * i / RIM_SAMPLES)
                .map(angle -> ground.applyAsDouble(
                        basin.x() + basin.radius() * StrictMath.cos(angle),
                        basin.z() + basin.radius() * StrictMath.sin(angle)))
                .summaryStatistics();
        return (float) (0.7 * around.getMin() + 0.3 * around.getAverage() - 0.5);
    }
}
