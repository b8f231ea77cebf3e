package dev.colonnade.world.internal.terrain;

import dev.colonnade.world.internal.Curves;
import dev.colonnade.world.internal.Noise;
import dev.colonnade.world.terrain.Biome;
import dev.colonnade.world.terrain.Boundary;
import dev.colonnade.world.terrain.Landform;
import dev.colonnade.world.terrain.Plot;
import dev.colonnade.world.terrain.Region;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector2d;

/**
 * The land past the terrain's edge, which is scenery only. It starts as the terrain's mirror image, and over the first ring
 * becomes fresh ground of the biomes at the edge. Immutable; any thread may ask, and a query makes a little garbage.
 */
public final class Horizon {
    /** The width of the first ring, in metres. */
    public static final float FIRST_RING = 100;

    private static final long FRESH_SEED = 7777;
    private static final float FRESH_AMPLITUDE = 0.6f;
    private static final float RANGE_SCALE = 3.5f;
    private static final float SEA_DEPTH = 25;

    /** One of the terrain's four edges, by the way out of it. */
    public enum Side {
        NORTH(0, -1),
        EAST(1, 0),
        SOUTH(0, 1),
        WEST(-1, 0);

        public final int outX;
        public final int outZ;

        Side(int outX, int outZ) {
            this.outX = outX;
            this.outZ = outZ;
        }
    }

    private final Land land;
    private final Plot.Rectangle box;
    private final long seed;
    private final List<Side> seaSides;

    /** Points along the edge that have no mountains. */
    private final List<Vector2d> lowlands = new ArrayList<>();

    private Horizon(Land land) {
        this.land = land;
        box = land.bounds();
        seed = land.seed() + FRESH_SEED;
        seaSides = Stream.of(Side.values()).filter(this::isMostlyUnderSea).toList();
        for (Side side : Side.values()) {
            for (float along = -1; along <= 1; along += 1 / 16f) {
                float x = box.minX() + box.width() / 2 * (1 + side.outX - side.outZ * along);
                float z = box.minZ() + box.depth() / 2 * (1 + side.outZ + side.outX * along);
                if (land.region(x, z).biome().landform() != Landform.RIDGES) {
                    lowlands.add(new Vector2d(x, z));
                }
            }
        }
    }

    /** Empty if the level has turned it off. */
    public static Optional<Horizon> of(Land land) {
        Boundary boundary = land.config().boundary();
        return boundary.enabled() && boundary.horizonLand() ? Optional.of(new Horizon(land)) : Optional.empty();
    }

    /** Whether only the sea's bed lies beyond a side. */
    public boolean isSea(Side side) {
        return seaSides.contains(side);
    }

    /** The X of the point of the terrain whose biomes carry on here. It wanders, so that borders do not run straight out. */
    public double sourceX(double x, double z) {
        return Math.clamp(x + wander(1, x, z), box.minX(), box.maxX());
    }

    public double sourceZ(double x, double z) {
        return Math.clamp(z + wander(2, x, z), box.minZ(), box.maxZ());
    }

    /** The height at any point. Inside the terrain it is the terrain's. */
    public float height(double x, double z) {
        double out = -box.depthAt(x, z);
        float edge = land.nearestHeight(x, z);
        if (out <= 0) {
            return edge;
        }
        float folded = land.nearestHeight(
                2 * Math.clamp(x, box.minX(), box.maxX()) - x, 2 * Math.clamp(z, box.minZ(), box.maxZ()) - z);
        // A plain mirror would crease the seam, so the slope carries on for a few cells first.
        folded += 2 * (edge - folded) * Curves.smooth(16 * land.grid().cellSize(), 0, out);
        return Curves.mix(folded, sunk(x, z, fresh(x, z)), Curves.smooth(0, FIRST_RING, out));
    }

    /** As {@link Covering#snow}, at a point outside. The snow line rises with the skyline, so that only the top of a range is white. */
    public float snow(double x, double z, float height) {
        return blend(
                x,
                z,
                region -> Covering.snow(
                        land.seed(), region, x, z, height - hills(x, z) - 0.72f * range(region.biome(), x, z)));
    }

    private float fresh(double x, double z) {
        return hills(x, z)
                + blend(x, z, region -> {
                    Biome biome = region.biome();
                    float shape = Landforms.at(biome.landform(), Mosaic.shapeSeed(seed, biome), x, z);
                    return region.baseHeight() + FRESH_AMPLITUDE * biome.amplitude() * shape + range(biome, x, z);
                });
    }

    /** They grow with the distance, and give any skyline a shape. */
    private float hills(double x, double z) {
        float swell = Math.max(0, 0.4f + Noise.layered(seed, x / 620, z / 620, 3));
        return 150 * swell * swell * Curves.smooth(FIRST_RING, 1100, -box.depthAt(x, z));
    }

    /** Behind mountains stand greater ones, which fall away towards the lowlands on either hand. */
    private float range(Biome biome, double x, double z) {
        if (biome.landform() != Landform.RIDGES) {
            return 0;
        }
        double fromX = sourceX(x, z);
        double fromZ = sourceZ(x, z);
        double inside = Double.POSITIVE_INFINITY;
        for (Vector2d low : lowlands) {
            inside = Math.min(inside, low.distanceSquared(fromX, fromZ));
        }
        float shape = Curves.smooth(0, RANGE_SCALE * biome.amplitude(), Math.sqrt(inside))
                * Landforms.at(Landform.RIDGES, seed + 30, x / RANGE_SCALE, z / RANGE_SCALE);
        return RANGE_SCALE * biome.amplitude() * shape * Curves.smooth(FIRST_RING, 600, -box.depthAt(x, z));
    }

    /** The mean of a value over the regions that carry on at a point, by their weights. */
    private float blend(double x, double z, ToDoubleFunction<Region> value) {
        float[] weights = new float[land.regions().size()];
        land.weigh(sourceX(x, z), sourceZ(x, z), weights);
        double sum = 0;
        for (int i = 0; i < weights.length; i++) {
            sum += weights[i] > 0
                    ? weights[i] * value.applyAsDouble(land.regions().get(i))
                    : 0;
        }
        return (float) sum;
    }

    private float sunk(double x, double z, float height) {
        float sea = 0;
        for (Side side : seaSides) {
            double past = side.outX != 0
                    ? side.outX * (x - (side.outX > 0 ? box.maxX() : box.minX()))
                    : side.outZ * (z - (side.outZ > 0 ? box.maxZ() : box.minZ()));
            double coast = 40 - 0.25 * box.depthAt(x, z);
            sea = Math.max(sea, Curves.smooth(-coast * (1.5 + Noise.at(seed + 3, x / 170, z / 170)), 0, past));
        }
        return sea == 0 ? height : Curves.mix(height, land.waters().seaLevel() - SEA_DEPTH, sea);
    }

    private double wander(int axis, double x, double z) {
        double out = Math.max(0, -box.depthAt(x, z));
        return 0.6 * out * Noise.layered(seed + 10L * axis, x / 260, z / 260, 2);
    }

    private boolean isMostlyUnderSea(Side side) {
        Grid grid = land.grid();
        int count = side.outX == 0 ? grid.columns() : grid.rows();
        int fixed = side.outX + side.outZ > 0 ? Integer.MAX_VALUE : 0;
        long wet = IntStream.range(0, count)
                .filter(i -> (side.outX == 0 ? land.sample(i, fixed) : land.sample(fixed, i))
                        < land.waters().seaLevel())
                .count();
        return 2 * wet > count;
    }
}
