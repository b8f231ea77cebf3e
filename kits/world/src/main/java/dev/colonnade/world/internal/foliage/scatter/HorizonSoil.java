package dev.colonnade.world.internal.foliage.scatter;

import dev.colonnade.world.internal.terrain.Covering;
import dev.colonnade.world.internal.terrain.Horizon;
import dev.colonnade.world.internal.terrain.Land;
import dev.colonnade.world.terrain.Plot;
import java.util.Optional;
import org.joml.Vector2f;
import org.joml.Vector3f;

/** One side of the horizon's first ring, where a region's biome carries on. Those to the north and the south have the corners. */
record HorizonSoil(Land land, Horizon horizon, int region, Horizon.Side side, Extent extent) implements Soil {
    private static final float WIDTH = Horizon.FIRST_RING;

    /** The horizon is drawn with coarse triangles, which may pass below its heights. */
    private static final float SINKING = 0.3f;

    /** Empty if the region does not reach that side. */
    static Optional<HorizonSoil> of(Land land, Horizon horizon, int region, Horizon.Side side) {
        Plot.Rectangle box = land.bounds();
        Plot.Rectangle reach = land.reach(region);
        double minX = reach.minX() - WIDTH;
        double maxX = reach.maxX() + WIDTH;
        double minZ = Math.max(box.minZ(), reach.minZ() - WIDTH);
        double maxZ = Math.min(box.maxZ(), reach.maxZ() + WIDTH);
        Extent strip = switch (side) {
            case NORTH -> new Extent(minX, reach.minZ() - WIDTH, maxX, box.minZ());
            case SOUTH -> new Extent(minX, box.maxZ(), maxX, reach.maxZ() + WIDTH);
            case WEST -> new Extent(minX, minZ, box.minX(), maxZ);
            case EAST -> new Extent(box.maxX(), minZ, maxX, maxZ);
        };
        return strip.area() > 0 ? Optional.of(new HorizonSoil(land, horizon, region, side, strip)) : Optional.empty();
    }

    /** The trees thin out over the ring's outer half. */
    @Override
    public float share(double x, double z) {
        float left = (float) Math.clamp(2 + 2 * land.bounds().depthAt(x, z) / WIDTH, 0, 1);
        return left * land.weight(region, horizon.sourceX(x, z), horizon.sourceZ(x, z));
    }

    @Override
    public float height(double x, double z) {
        return horizon.height(x, z) - SINKING;
    }

    @Override
    public boolean bears(Species species, double x, double z) {
        float height = height(x, z);
        float rise = Vector2f.length(height(x + 1, z) - height, height(x, z + 1) - height);
        return rise <= species.habit().steepest()
                && !(height < land.waters().seaLevel() + Covering.SHORE_HEIGHT)
                && !new RegionSoil(land, region).isAboveTreeLine(x, z, height);
    }

    @Override
    public void color(double x, double z, Vector3f result) {
        new RegionSoil(land, region).color(x, z, result);
    }
}
