package dev.colonnade.world.internal.foliage.scatter;

import dev.colonnade.world.internal.foliage.shape.BuiltIn;
import dev.colonnade.world.internal.terrain.Covering;
import dev.colonnade.world.internal.terrain.Land;
import dev.colonnade.world.terrain.GroundCover;
import dev.colonnade.world.terrain.GroundKind;
import dev.colonnade.world.terrain.Plot;
import org.joml.Vector3f;

/** The terrain, as far as the region of an index has any weight on it. */
record RegionSoil(Land land, int region) implements Soil {
    @Override
    public Extent extent() {
        Plot.Rectangle box = land.reach(region);
        return new Extent(box.minX(), box.minZ(), box.maxX(), box.maxZ());
    }

    @Override
    public float share(double x, double z) {
        return land.weight(region, x, z);
    }

    @Override
    public float height(double x, double z) {
        return land.nearestHeight(x, z);
    }

    @Override
    public boolean bears(Species species, double x, double z) {
        float flatness = land.flatness(x, z);
        float steepest = species.habit().steepest();
        BuiltIn builtIn = species.builtIn();
        return flatness * flatness * (1 + steepest * steepest) >= 1
                && land.aboveWater(x, z) > (builtIn == BuiltIn.ROCK ? 0 : Covering.SHORE_HEIGHT)
                && !(builtIn != null && builtIn.isTender() && land.kind(x, z) == GroundKind.SNOW);
    }

    @Override
    public void color(double x, double z, Vector3f result) {
        GroundCover cover = land.regions().get(region).biome().ground();
        result.set(cover.color().r(), cover.color().g(), cover.color().b());
    }
}
