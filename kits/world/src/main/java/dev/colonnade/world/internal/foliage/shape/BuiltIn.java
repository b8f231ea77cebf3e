package dev.colonnade.world.internal.foliage.shape;

import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Geometry;
import dev.colonnade.world.internal.Noise;
import dev.colonnade.world.terrain.BiomeProp;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The types of prop that need no file. */
public enum BuiltIn {
    TREE_PINE(3, new Habit(11, 0.8f, Habit.ENDLESS, 0.9f, 0.45f), 0x487a48),
    TREE_BROAD(3, new Habit(8.5f, 0.8f, Habit.ENDLESS, 0.7f, 0.45f), 0x62983c),
    PALM(2, new Habit(8, 0.8f, Habit.ENDLESS, 0.6f, 0.9f), 0x568c3c),
    DEAD_TREE(2, new Habit(6, 0.6f, Habit.ENDLESS, 0.9f, 0.08f), 0x8c7c6c),
    CACTUS(3, new Habit(3.2f, 0.6f, 300, 0.6f, 0), 0x5f9160),
    BUSH(2, new Habit(1.3f, 0.9f, 150, 0.9f, 0.12f), 0x548c3c),
    ROCK(3, new Habit(0.9f, 0.9f, 220, 1.4f, 0), 0x84847e),
    FERN(2, new Habit(0.7f, 0.6f, 60, 0.9f, 0.15f), 0x4e8a40),
    FLOWER(4, new Habit(0.6f, 0.4f, 50, 0.7f, 0.25f), 0xfaf6e8),

    /** It is white, and takes the colour of the ground. */
    GRASS(2, new Habit(0.55f, 0.7f, 55, 0.8f, 0.4f), 0xffffff);

    private static final List<Integer> PETALS = List.of(0xfaf6e8, 0xf8cc30, 0x9a7ce0, 0xe8584a);

    private final int variants;

    @SuppressWarnings("ImmutableEnumChecker") // A record of floats.
    private final Habit habit;

    private final int color;

    BuiltIn(int variants, Habit habit, int color) {
        this.variants = variants;
        this.habit = habit;
        this.color = color;
    }

    /** By its name in level files. */
    public static Optional<BuiltIn> named(String type) {
        return Stream.of(values())
                .filter(each -> each.name().toLowerCase(Locale.ROOT).equals(type))
                .findFirst();
    }

    public int variants() {
        return variants;
    }

    public Habit habit() {
        return habit;
    }

    public BiomeProp.Seasons seasons() {
        return switch (this) {
            case TREE_BROAD, BUSH, FERN, FLOWER, GRASS -> BiomeProp.Seasons.CHANGE;
            case TREE_PINE, PALM -> BiomeProp.Seasons.EVERGREEN;
            case DEAD_TREE, CACTUS, ROCK -> BiomeProp.Seasons.FIXED;
        };
    }

    /** Whether lasting snow keeps it from growing. */
    public boolean isTender() {
        return this == FERN || this == FLOWER || this == GRASS;
    }

    /** Whether it has cards, which the {@link LeafSheet} cuts out. */
    public boolean hasCards() {
        return switch (this) {
            case TREE_PINE, TREE_BROAD, PALM, BUSH, FERN -> true;
            case DEAD_TREE, CACTUS, ROCK, FLOWER, GRASS -> false;
        };
    }

    /**
     * Makes the triangles of a variant.
     *
     * @param given the colour of its leaves, petals or stone, or null for its own
     * @param thinning 1, or for grass from afar, how many blades each one stands for
     */
    public Geometry shape(int variant, @Nullable Color given, int thinning) {
        Sculpt plant = new Sculpt(Noise.mix(name().hashCode(), variant));
        Vec main = given != null ? Vec.of(given) : Vec.srgb(this == FLOWER ? PETALS.get(variant) : color);
        switch (this) {
            case TREE_PINE -> Trees.pine(plant, main);
            case TREE_BROAD -> Trees.broad(plant, main);
            case PALM -> Trees.palm(plant, main);
            case DEAD_TREE -> Trees.dead(plant, main);
            case CACTUS -> Solids.cactus(plant, main);
            case ROCK -> Solids.rock(plant, main);
            case BUSH -> Undergrowth.bush(plant, main);
            case FERN -> Undergrowth.fern(plant, main);
            case FLOWER -> Undergrowth.flower(plant, main);
            case GRASS -> Undergrowth.grass(plant, main, thinning);
        }
        return plant.geometry();
    }
}
