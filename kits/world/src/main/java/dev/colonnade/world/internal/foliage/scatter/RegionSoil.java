package dev.colonnade.world.internal.foliage.scatter;

import dev.colonnade.world.internal.Noise;
import dev.colonnade.world.internal.foliage.shape.BuiltIn;
import dev.colonnade.world.internal.terrain.Covering;
import dev.colonnade.world.internal.terrain.Land;
import dev.colonnade.world.terrain.GroundCover;
import dev.colonnade.world.terrain.GroundKind;
import dev.colonnade.world.terrain.Landform;
import dev.colonnade.world.terrain.Plot;
import dev.colonnade.world.terrain.Region;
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
                && !(builtIn != null && builtIn.isTender() && isBarren(x, z))
                && !(species.habit().isTree() && isAboveTreeLine(x, z, height(x, z)));
    }

    /** Mountains have one, where their snow begins. */
    boolean isAboveTreeLine(double x, double z, float height) {
        Region own = land.regions().get(region);
        return own.biome().landform() == Landform.RIDGES && Covering.snow(land.seed(), own, x, z, height) > 0.5f;
    }

    /** Whether snow or rock has taken the place of the biome's own ground. */
    private boolean isBarren(double x, double z) {
        GroundKind kind = land.kind(x, z);
        return (kind == GroundKind.SNOW || kind == GroundKind.STONE)
                && kind != land.region(x, z).biome().ground().kind();
    }

    @Override
    public void color(double x, double z, Vector3f result) {
        GroundCover cover = land.regions().get(region).biome().ground();
        float accent = 0.38f + 0.3f * Noise.at(land.seed(), x / 17, z / 17);
        result.set(cover.color().r(), cover.color().g(), cover.color().b())
                .mul(1 - accent)
                .add(
                        accent * cover.accent().r(),
                        accent * cover.accent().g(),
                        accent * cover.accent().b());
    }
}
