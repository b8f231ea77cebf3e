package dev.colonnade.world.terrain;

import dev.colonnade.asset.cache.ModelPath;
import dev.colonnade.level.config.Located;
import dev.colonnade.mesh.Color;
import dev.colonnade.world.internal.Limit;
import dev.colonnade.world.internal.limit.FoliageLimits;
import dev.colonnade.world.internal.limit.TerrainLimits;
import dev.colonnade.yaml.Spelling;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * One kind of plant or stone that is scattered over a region.
 *
 * @param type one of {@link #BUILT_IN}, or the path of a glTF file or of one of its nodes
 * @param density how many there are on a square metre
 * @param clumping from evenly spread at 0, to all in patches at 1
 * @param clumpRadius about that of a patch, in metres
 * @param minGap the least metres to another of its type in the region
 * @param color that of a built-in type's leaves, petals or stone, or a factor on a model's; null for its own
 * @param seasons how its colour follows the year, or null for what suits its type
 * @param harvest null unless it is farmable
 */
public record BiomeProp(
        Located type,
        float density,
        float minScale,
        float maxScale,
        float clumping,
        float clumpRadius,
        float minGap,
        @Nullable Color color,
        @Nullable Seasons seasons,
        @Nullable Harvest harvest) {
    /** The types that need no file. */
    public static final List<String> BUILT_IN = List.of(
            "tree_pine", "tree_broad", "palm", "dead_tree", "cactus", "bush", "rock", "fern", "flower", "grass");

    public enum Seasons {
        /** Fresh in spring, orange in autumn and dull in winter. */
        CHANGE,
        /** A little dull in winter. */
        EVERGREEN,
        FIXED
    }

    /**
     * What it takes to harvest a plant, and what comes of it.
     *
     * @param respawnSeconds how long a harvested one stays away; 0 for good
     * @param yields amounts by name, which the kit only passes on in its event
     */
    public record Harvest(float health, float respawnSeconds, Map<String, Integer> yields) {
        public static final Harvest DEFAULTS = new Harvest(100, 60, Map.of());

        public Harvest {
            FoliageLimits.HEALTH.check("health", health);
            FoliageLimits.RESPAWN.check("respawnSeconds", respawnSeconds);
            yields = Collections.unmodifiableMap(new TreeMap<>(yields));
            yields.forEach(FoliageLimits.YIELD::check);
        }
    }

    public BiomeProp {
        if (!isType(type.value())) {
            throw new IllegalArgumentException("'" + type.value() + "' is no glTF file and no built-in prop. "
                    + Spelling.advice(type.value(), BUILT_IN));
        }
        TerrainLimits.DENSITY.check("density", density);
        TerrainLimits.SCALE.check("scale", minScale);
        new Limit(minScale, TerrainLimits.SCALE.max()).check("scale", maxScale);
        Limit.SHARE.check("clumping", clumping);
        FoliageLimits.CLUMP.check("clumpRadius", clumpRadius);
        TerrainLimits.GAP.check("minGap", minGap);
    }

    public static BiomeProp of(String type, float density) {
        return new BiomeProp(Located.of(type), density, 0.8f, 1.2f, 0, 8, 0, null, null, null);
    }

    public BiomeProp withScale(float min, float max) {
        return new BiomeProp(type, density, min, max, clumping, clumpRadius, minGap, color, seasons, harvest);
    }

    public BiomeProp withClumping(float share, float radiusMetres) {
        return new BiomeProp(type, density, minScale, maxScale, share, radiusMetres, minGap, color, seasons, harvest);
    }

    public BiomeProp withMinGap(float metres) {
        return new BiomeProp(type, density, minScale, maxScale, clumping, clumpRadius, metres, color, seasons, harvest);
    }

    public BiomeProp withColor(Color value) {
        return new BiomeProp(type, density, minScale, maxScale, clumping, clumpRadius, minGap, value, seasons, harvest);
    }

    public BiomeProp withSeasons(Seasons value) {
        return new BiomeProp(type, density, minScale, maxScale, clumping, clumpRadius, minGap, color, value, harvest);
    }

    public BiomeProp withHarvest(Harvest value) {
        return new BiomeProp(type, density, minScale, maxScale, clumping, clumpRadius, minGap, color, seasons, value);
    }

    private static boolean isType(String name) {
        return BUILT_IN.contains(name) || ModelPath.parse(name).isPresent();
    }
}
