package dev.colonnade.world.terrain;

import dev.colonnade.level.config.Located;
import dev.colonnade.mesh.Color;
import dev.colonnade.world.internal.limit.FoliageLimits;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** One kind of plant or stone that is scattered over a region. Immutable: each {@code with} returns a changed copy. */
public sealed interface BiomeProp permits BiomePropValues {
    /** The types that need no file. */
    List<String> BUILT_IN = List.of(
            "tree_pine", "tree_broad", "palm", "dead_tree", "cactus", "bush", "rock", "fern", "flower", "grass");

    enum Seasons {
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
    record Harvest(float health, float respawnSeconds, Map<String, Integer> yields) {
        public static final Harvest DEFAULTS = new Harvest(100, 60, Map.of());

        public Harvest {
            FoliageLimits.HEALTH.check("health", health);
            FoliageLimits.RESPAWN.check("respawnSeconds", respawnSeconds);
            yields = Collections.unmodifiableMap(new TreeMap<>(yields));
            yields.forEach(FoliageLimits.YIELD::check);
        }
    }

    static BiomeProp of(String type, float density) {
        return of(Located.of(type), density);
    }

    /** The same for a type from a file, so that an error about its model names the line. */
    static BiomeProp of(Located type, float density) {
        return new BiomePropValues(
                type, density, 0.8f, 1.2f, 0, 8, 0, Optional.empty(), Optional.empty(), Optional.empty());
    }

    /** One of {@link #BUILT_IN}, or the path of a glTF file or of one of its nodes. */
    Located type();

    /** How many there are on a square metre. */
    float density();

    float minScale();

    float maxScale();

    /** From evenly spread at 0, to all in patches at 1. */
    float clumping();

    /** About that of a patch, in metres. */
    float clumpRadius();

    /** The least metres to another of its type in the region. */
    float minGap();

    /** That of a built-in type's leaves, petals or stone, or a factor on a model's; empty for its own. */
    Optional<Color> color();

    /** How its colour follows the year, or empty for what suits its type. */
    Optional<Seasons> seasons();

    /** Empty unless it is farmable. */
    Optional<Harvest> harvest();

    BiomeProp withScale(float min, float max);

    BiomeProp withClumping(float share, float radiusMetres);

    BiomeProp withMinGap(float metres);

    /** Null makes it empty. */
    BiomeProp withColor(@Nullable Color value);

    /** Null makes it empty. */
    BiomeProp withSeasons(@Nullable Seasons value);

    /** Null makes it empty. */
    BiomeProp withHarvest(@Nullable Harvest value);
}
