package dev.colonnade.world.internal.terrain;

import dev.colonnade.world.internal.Curves;
import dev.colonnade.world.internal.Noise;
import dev.colonnade.world.terrain.Biome;
import dev.colonnade.world.terrain.GroundCover;
import dev.colonnade.world.terrain.GroundKind;
import dev.colonnade.world.terrain.GroundTexture;
import dev.colonnade.world.terrain.Region;
import java.util.List;
import java.util.stream.Stream;

/** Where rock, sand and lasting snow replace a biome's own ground. The ground's shader has the same thresholds, and frays their edges. */
public final class Covering {
    /** Ground whose normal has a smaller {@code y} is bare rock. */
    public static final float ROCK_FLATNESS = 0.78f;

    /** Sand holds on steeper slopes. */
    public static final float SAND_ROCK_FLATNESS = 0.6f;

    /** What both rise by near the snow line, where little grows. */
    public static final float ALPINE_FLATNESS = 0.18f;

    /** The metres above water up to which the shore is sand. */
    public static final float SHORE_HEIGHT = 0.4f;

    private Covering() {}

    /** From 0 to 1. Snow lies where it is over a half, if the slope allows. */
    public static float snow(long seed, Region region, double x, double z, float height) {
        Biome biome = region.biome();
        if (biome.ground().snowLine() == GroundCover.NO_SNOW) {
            return 0;
        }
        float share = (height - region.baseHeight()) / Math.max(biome.amplitude(), 0.01f);
        // Drifts shift the line by metres, which break it into patches on low ground and only fray it on a mountain.
        float drift = (0.1f + 5 / (biome.amplitude() + 2)) * Noise.layered(seed - 1, x / 24, z / 16, 3);
        return Curves.smooth(-0.2, 0.2, share + drift - biome.ground().snowLine());
    }

    /** The different ones among some covers. */
    public static List<GroundTexture> textures(Stream<GroundCover> covers) {
        return covers.flatMap(cover -> cover.texture().stream()).distinct().toList();
    }

    static GroundKind kind(Land land, double x, double z) {
        Region region = land.region(x, z);
        GroundCover cover = region.biome().ground();
        float flatness = land.flatness(x, z);
        boolean isShore = land.aboveWater(x, z) < SHORE_HEIGHT;
        float snow = snow(land.seed(), region, x, z, land.nearestHeight(x, z));
        float holds = cover.kind() == GroundKind.SAND ? SAND_ROCK_FLATNESS : ROCK_FLATNESS;
        if (!isShore && flatness >= cover.snowSlope() && snow > 0.5f) {
            return GroundKind.SNOW;
        } else if (flatness < holds + ALPINE_FLATNESS * Curves.smooth(0, 0.3, snow)) {
            return GroundKind.STONE;
        }
        return isShore ? GroundKind.SAND : cover.kind();
    }
}
