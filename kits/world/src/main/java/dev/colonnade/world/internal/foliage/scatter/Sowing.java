package dev.colonnade.world.internal.foliage.scatter;

import dev.colonnade.world.foliage.FoliageConfig;
import dev.colonnade.world.internal.Noise;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;

/** Scatters one prop over one tile. Each spot is a function of the seed, the tile and its number. */
final class Sowing {
    /** With a gap, this many times as many spots may be tried. */
    private static final int TRIES = 4;

    private final Bed bed;
    private final List<FoliageConfig.Clearing> clearings;
    private final @Nullable Gaps gaps;
    private float[] plants = new float[16 * Stand.FLOATS];
    private int floats;
    private int asked;

    /** @param gaps holds the plants of the same type that are near, or is null if the prop has no gap */
    Sowing(Bed bed, List<FoliageConfig.Clearing> clearings, @Nullable Gaps gaps) {
        this.bed = bed;
        this.clearings = clearings;
        this.gaps = gaps;
    }

    Stand sow(Soil.Extent tile, long seed) {
        Clumps clumps = new Clumps(bed);
        long spots = (long) (bed.prop().density() * tile.area() * clumps.peak() + Noise.share(seed));
        int wanted = 0;
        for (long spot = 0; spot < spots || (spot < TRIES * spots && floats < wanted * Stand.FLOATS); spot++) {
            long dice = Noise.mix(seed, spot);
            float x = (float) (tile.minX() + (tile.maxX() - tile.minX()) * Noise.share(dice));
            float z = (float) (tile.minZ() + (tile.maxZ() - tile.minZ()) * Noise.share(dice << 24));
            // A further try counts for nothing, so on full ground it need not look at the soil.
            if (spot >= spots && gaps != null && !gaps.isFree(x, z)) {
                continue;
            }
            dice = Noise.mix(dice, 0);
            float chance = Noise.share(dice);
            double inPatch = clumps.share(x, z);
            if (chance < inPatch && chance < inPatch * bed.soil().share(x, z)) {
                boolean suits = suits(x, z);
                asked += spot < spots ? 1 : 0;
                wanted += spot < spots && suits ? 1 : 0;
                if (suits && (gaps == null || gaps.isFree(x, z))) {
                    place(x, bed.soil().height(x, z), z, Noise.share(dice << 24));
                }
            }
        }
        return new Stand(bed, Arrays.copyOf(plants, floats), asked);
    }

    private boolean suits(float x, float z) {
        for (int i = 0; i < clearings.size(); i++) {
            FoliageConfig.Clearing clearing = clearings.get(i);
            if (Vector2f.distance(x, z, clearing.x(), clearing.z()) < clearing.radius()) {
                return false;
            }
        }
        return bed.soil().bears(bed.species(), x, z);
    }

    private void place(float x, float y, float z, float size) {
        if (floats == plants.length) {
            plants = Arrays.copyOf(plants, 2 * floats);
        }
        plants[floats++] = x;
        plants[floats++] = y;
        plants[floats++] = z;
        plants[floats++] =
                bed.prop().minScale() + (bed.prop().maxScale() - bed.prop().minScale()) * size;
        if (gaps != null) {
            gaps.add(x, z);
        }
    }
}
