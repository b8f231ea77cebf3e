package dev.colonnade.world.internal.terrain;

import dev.colonnade.level.config.Located;
import dev.colonnade.world.internal.Curves;
import dev.colonnade.world.internal.Noise;
import dev.colonnade.world.terrain.Biome;
import dev.colonnade.world.terrain.Plot;
import dev.colonnade.world.terrain.Region;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** How the regions lie over one another, and the heights that they give. A pure function of the seed and the place. */
final class Mosaic {
    /** The most that a region has at its border, in metres. */
    private static final float BORDER_AMPLITUDE = 14;

    private final long seed;
    private final List<Region> regions;
    private final List<Plot.Rectangle> bounds;
    private final Map<String, Heightmap> heightmaps;

    /** @param heightmaps by their paths */
    Mosaic(long seed, List<Region> regions, Map<String, Heightmap> heightmaps) {
        this.seed = seed;
        this.regions = regions;
        this.heightmaps = heightmaps;
        bounds = regions.stream().map(region -> region.plot().bounds()).toList();
    }

    /** The farthest that a region's weight reaches past its outline. */
    static float reach(Region region) {
        return 1.5f * region.blend();
    }

    /** Fills in each region's share of a point. They add up to 1. */
    void weigh(double x, double z, float[] weights) {
        float left = 1;
        for (int i = regions.size() - 1; i >= 0; i--) {
            weights[i] = left == 0 ? 0 : left * cover(i, depth(i, x, z));
            left -= weights[i];
        }
    }

    float weight(int region, double x, double z) {
        float weight = cover(region, depth(region, x, z));
        for (int i = region + 1; i < regions.size() && weight > 0; i++) {
            weight *= 1 - cover(i, depth(i, x, z));
        }
        return weight;
    }

    /** The height before any basin is carved. It also fills in the weights. */
    float height(double x, double z, float[] weights) {
        float height = 0;
        float left = 1;
        for (int i = regions.size() - 1; i >= 0; i--) {
            double depth = left == 0 ? Double.NEGATIVE_INFINITY : depth(i, x, z);
            weights[i] = left * cover(i, depth);
            left -= weights[i];
            if (weights[i] > 0) {
                height += weights[i] * (regions.get(i).baseHeight() + relief(i, x, z, depth));
            }
        }
        return height;
    }

    private float relief(int index, double x, double z, double depth) {
        Region region = regions.get(index);
        Biome biome = region.biome();
        Plot.Rectangle box = bounds.get(index);
        Located file = region.heightmap().orElse(null);
        if (file != null) {
            Heightmap image = Objects.requireNonNull(heightmaps.get(file.value()));
            return biome.amplitude() * image.at((x - box.minX()) / box.width(), (z - box.minZ()) / box.depth());
        }
        // High ground rises from foothills, however narrow the border is.
        float foothills = Math.min(1.3f * biome.amplitude(), 0.4f * Math.min(box.width(), box.depth()));
        float amplitude = Curves.mix(
                Math.min(biome.amplitude(), BORDER_AMPLITUDE),
                biome.amplitude(),
                Curves.smooth(-region.blend(), foothills, depth));
        return amplitude * Landforms.at(biome.landform(), shapeSeed(seed, biome), x, z);
    }

    /** Neighbours with one landform continue each other's. */
    static long shapeSeed(long seed, Biome biome) {
        return Noise.mix(seed, biome.landform().name().hashCode());
    }

    private float cover(int index, double depth) {
        float half = regions.get(index).blend() / 2;
        return Curves.smooth(-half, half, depth);
    }

    /** How far a point lies inside a region's wandering border. */
    private double depth(int index, double x, double z) {
        Region region = regions.get(index);
        if (index == 0) {
            return Double.POSITIVE_INFINITY;
        }
        Plot.Rectangle box = bounds.get(index);
        if (box.depthAt(x, z) < -reach(region)) {
            return Double.NEGATIVE_INFINITY;
        }
        float wander = Math.min(region.blend(), 0.2f * Math.min(box.width(), box.depth()));
        double bay = 2.6 * Math.max(wander, 1);
        float noise =
                Math.clamp(1.7f * Noise.layered(Noise.mix(seed, region.id().hashCode()), x / bay, z / bay, 3), -1, 1);
        return region.plot().depthAt(x, z) + wander * noise;
    }
}
