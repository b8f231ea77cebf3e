package dev.colonnade.world.internal.foliage.scatter;

import dev.colonnade.world.internal.Noise;
import java.util.stream.IntStream;

/** Gathers a prop into patches, and keeps its mean density. */
final class Clumps {
    /** The share of any large area that lies in a patch. */
    private static final double COVER = IntStream.range(0, 1 << 14)
            .mapToDouble(i -> inside(0, 0.731 * (i % 128), 0.731 * (i >> 7)))
            .average()
            .orElseThrow();

    private final long seed;
    private final float strength;
    private final double frequency;

    Clumps(Bed bed) {
        seed = bed.seed();
        strength = bed.prop().clumping();
        frequency = 0.3 / bed.prop().clumpRadius();
    }

    /** The density in the middle of a patch, as a multiple of the mean. */
    double peak() {
        return 1 - strength + strength / COVER;
    }

    /** The density at a place, as a share of the peak. */
    double share(double x, double z) {
        return strength == 0
                ? 1
                : (1 - strength + strength * inside(seed, x * frequency, z * frequency) / COVER) / peak();
    }

    private static double inside(long seed, double x, double z) {
        return Math.clamp(4 * Noise.at(seed, x, z) - 0.4, 0, 1);
    }
}
