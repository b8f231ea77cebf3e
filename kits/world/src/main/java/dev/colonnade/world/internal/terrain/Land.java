package dev.colonnade.world.internal.terrain;

import dev.colonnade.world.internal.Contents;
import dev.colonnade.world.terrain.Biome;
import dev.colonnade.world.terrain.GroundKind;
import dev.colonnade.world.terrain.Plot;
import dev.colonnade.world.terrain.Region;
import dev.colonnade.world.terrain.TerrainConfig;
import java.nio.FloatBuffer;
import java.util.List;
import java.util.Optional;
import org.joml.Vector3f;

/**
 * A level's generated ground, as {@link Contents} holds it. Immutable, so any thread may ask, and no query makes garbage.
 * Places are absolute. Unless a query says otherwise, it answers for a point outside as for the nearest one inside.
 */
public final class Land {
    /** The answers for a point in one region, made once so that asking makes no garbage. */
    record Found(Optional<Region> region, Optional<Biome> biome) {}

    private final TerrainConfig config;
    private final long seed;
    private final Grid grid;
    private final Plot.Rectangle bounds;
    private final Optional<Plot.Rectangle> boundary;
    private final List<Found> found;
    private final Mosaic mosaic;
    private final Waters waters;
    private final float[] heights;
    private final byte[] owners;

    Land(TerrainConfig config, long seed, Mosaic mosaic, Waters waters, float[] heights, byte[] owners) {
        this.config = config;
        this.seed = seed;
        this.mosaic = mosaic;
        this.waters = waters;
        this.heights = heights;
        this.owners = owners;
        grid = Grid.of(config);
        bounds = grid.bounds();
        float inset = config.boundary().inset();
        boundary = config.boundary().enabled()
                ? Optional.of(new Plot.Rectangle(
                        bounds.minX() + inset, bounds.minZ() + inset, bounds.maxX() - inset, bounds.maxZ() - inset))
                : Optional.empty();
        found = config.regions().stream()
                .map(region -> new Found(Optional.of(region), Optional.of(region.biome())))
                .toList();
    }

    public TerrainConfig config() {
        return config;
    }

    public long seed() {
        return seed;
    }

    public Grid grid() {
        return grid;
    }

    public Plot.Rectangle bounds() {
        return bounds;
    }

    /** What the boundary's walls enclose, if there are any. */
    public Optional<Plot.Rectangle> boundary() {
        return boundary;
    }

    /** The heights of the grid's samples, read-only. */
    public FloatBuffer heights() {
        return FloatBuffer.wrap(heights).asReadOnlyBuffer();
    }

    public float sample(int column, int row) {
        return heights[grid.index(column, row)];
    }

    /** On the triangles that are drawn and that physics has. NaN outside. */
    public float height(double x, double z) {
        return bounds.contains(x, z) ? nearestHeight(x, z) : Float.NaN;
    }

    public float nearestHeight(double x, double z) {
        double across = grid.column(x);
        double down = grid.row(z);
        int column = (int) across;
        int row = (int) down;
        float u = (float) (across - column);
        float v = (float) (down - row);
        float first = sample(column, row);
        float between = u > v ? sample(column + 1, row) : sample(column, row + 1);
        return first + Math.max(u, v) * (between - first) + Math.min(u, v) * (sample(column + 1, row + 1) - between);
    }

    /** Of the triangle at a point. */
    public Vector3f normal(double x, double z, Vector3f result) {
        float alongX = gradient(x, z, true);
        float alongZ = gradient(x, z, false);
        float length = (float) Math.sqrt(alongX * alongX + 1 + alongZ * alongZ);
        return result.set(-alongX / length, 1 / length, -alongZ / length);
    }

    /** The {@code y} of that normal: 1 on level ground, and 0.71 at 45 degrees. */
    public float flatness(double x, double z) {
        float alongX = gradient(x, z, true);
        float alongZ = gradient(x, z, false);
        return 1 / (float) Math.sqrt(alongX * alongX + 1 + alongZ * alongZ);
    }

    /** The base first. Each one's biome has the region's own amplitude and props. */
    public List<Region> regions() {
        return config.regions();
    }

    /** The index of the region with the most weight at the nearest sample. */
    public int regionIndex(double x, double z) {
        return Byte.toUnsignedInt(owners[grid.nearest(x, z)]);
    }

    public Region region(double x, double z) {
        return regions().get(regionIndex(x, z));
    }

    Found found(double x, double z) {
        return found.get(regionIndex(x, z));
    }

    /** A region's share of a point, from 0 to 1. */
    public float weight(int region, double x, double z) {
        return mosaic.weight(region, x, z);
    }

    /** Fills in every region's share. They add up to 1. */
    public void weigh(double x, double z, float[] weights) {
        mosaic.weigh(x, z, weights);
    }

    /** The part of the terrain outside which a region has no weight. It has no area if the region misses the terrain. */
    public Plot.Rectangle reach(int index) {
        Region region = regions().get(index);
        Plot.Rectangle box = index == 0 ? bounds : region.plot().bounds();
        float reach = Mosaic.reach(region);
        return new Plot.Rectangle(
                Math.clamp(box.minX() - reach, bounds.minX(), bounds.maxX()),
                Math.clamp(box.minZ() - reach, bounds.minZ(), bounds.maxZ()),
                Math.clamp(box.maxX() + reach, bounds.minX(), bounds.maxX()),
                Math.clamp(box.maxZ() + reach, bounds.minZ(), bounds.maxZ()));
    }

    /** What it was made for, in the same order, with every basin's level filled in. */
    public Waters waters() {
        return waters;
    }

    /** The level of the still water over a point, or NaN where the ground is dry. Outside the terrain it is the sea's. */
    public float waterLevel(double x, double z) {
        float ground = height(x, z);
        float level = ground >= waters.seaLevel() ? Float.NaN : waters.seaLevel();
        for (int i = 0; i < waters.basins().size(); i++) {
            Basin lake = waters.basins().get(i);
            if (ground < lake.level() && !(level > lake.level()) && lake.distanceTo(x, z) <= lake.radius()) {
                level = lake.level();
            }
        }
        return level;
    }

    /** The metres by which the ground is above the water beside it: negative on a bed, and large or infinite far from any. */
    public float aboveWater(double x, double z) {
        float ground = nearestHeight(x, z);
        float least = Float.isNaN(waters.seaLevel()) ? Float.POSITIVE_INFINITY : ground - waters.seaLevel();
        for (int i = 0; i < waters.basins().size(); i++) {
            Basin lake = waters.basins().get(i);
            float beyond = (float) lake.distanceTo(x, z) - lake.radius();
            float above = ground - lake.level();
            least = Math.min(least, beyond > 0 ? Math.abs(above) + 0.3f * beyond : above);
        }
        return least;
    }

    /** What the ground is made of: the biome's own kind, or a cliff's stone, a shore's sand or lasting snow. */
    public GroundKind kind(double x, double z) {
        return Covering.kind(this, x, z);
    }

    private float gradient(double x, double z, boolean alongX) {
        double across = grid.column(x);
        double down = grid.row(z);
        int column = Math.min((int) across, grid.columns() - 2);
        int row = Math.min((int) down, grid.rows() - 2);
        boolean xFirst = across - column > down - row;
        float between = xFirst ? sample(column + 1, row) : sample(column, row + 1);
        return (xFirst == alongX ? between - sample(column, row) : sample(column + 1, row + 1) - between)
                / grid.cellSize();
    }
}
