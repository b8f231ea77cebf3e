package dev.colonnade.world.terrain;

import dev.colonnade.world.internal.Colors;
import dev.colonnade.world.internal.limit.TerrainLimits;
import java.util.List;

/**
 * A kind of country. Make your own from a built-in one: {@code Biome.GRASSLAND.withId("meadow").withAmplitude(3)}.
 *
 * @param label what a game may call it on screen
 * @param amplitude the metres between its lowest and highest ground
 */
public record Biome(
        String id, String label, Landform landform, float amplitude, GroundCover ground, List<BiomeProp> props) {
    public static final Biome GRASSLAND = new Biome(
            "grassland",
            "Grassland",
            Landform.HILLS,
            12,
            cover(GroundKind.GRASS, 0x567f38, 0x839c48, 0x8a8272),
            List.of(
                    BiomeProp.of("grass", 1),
                    BiomeProp.of("flower", 0.09f).withClumping(0.9f, 5),
                    BiomeProp.of("bush", 0.004f).withScale(0.7f, 1.5f).withClumping(0.9f, 12),
                    BiomeProp.of("tree_broad", 0.0012f)
                            .withScale(0.75f, 1.35f)
                            .withClumping(0.85f, 22)
                            .withMinGap(6),
                    BiomeProp.of("rock", 0.0015f).withScale(0.4f, 1.4f).withClumping(0.7f, 6)));

    public static final Biome FOREST = new Biome(
            "forest",
            "Forest",
            Landform.KNOLLS,
            12,
            cover(GroundKind.SOIL, 0x3f6430, 0x575f33, 0x6f7166),
            List.of(
                    BiomeProp.of("tree_pine", 0.011f)
                            .withScale(0.8f, 1.5f)
                            .withClumping(0.75f, 30)
                            .withMinGap(4),
                    BiomeProp.of("tree_broad", 0.006f)
                            .withScale(0.8f, 1.4f)
                            .withClumping(0.5f, 24)
                            .withMinGap(5),
                    BiomeProp.of("fern", 0.12f).withScale(0.8f, 1.6f).withClumping(0.8f, 5),
                    BiomeProp.of("grass", 0.55f).withClumping(0.5f, 6),
                    BiomeProp.of("flower", 0.015f)
                            .withScale(0.6f, 0.9f)
                            .withClumping(1, 3)
                            .withColor(Colors.srgb(0x8c90ec)),
                    BiomeProp.of("bush", 0.01f).withScale(0.7f, 1.4f).withClumping(0.5f, 8),
                    BiomeProp.of("rock", 0.003f).withScale(0.4f, 1.5f).withColor(Colors.srgb(0x828a7c))));

    public static final Biome DESERT = new Biome(
            "desert",
            "Desert",
            Landform.DUNES,
            10,
            cover(GroundKind.SAND, 0xb38d5a, 0xc0a06e, 0xa9683f),
            List.of(
                    BiomeProp.of("cactus", 0.003f)
                            .withScale(0.6f, 1.4f)
                            .withClumping(0.7f, 25)
                            .withMinGap(4),
                    BiomeProp.of("dead_tree", 0.0002f).withScale(0.6f, 1).withColor(Colors.srgb(0xa08468)),
                    BiomeProp.of("bush", 0.005f)
                            .withScale(0.4f, 0.8f)
                            .withClumping(0.7f, 12)
                            .withColor(Colors.srgb(0x9c9858))
                            .withSeasons(BiomeProp.Seasons.FIXED),
                    BiomeProp.of("rock", 0.002f)
                            .withScale(0.4f, 2.2f)
                            .withClumping(0.95f, 8)
                            .withColor(Colors.srgb(0xa87c5c))));

    public static final Biome TUNDRA = new Biome(
            "tundra",
            "Tundra",
            Landform.TERRACES,
            8,
            cover(GroundKind.SOIL, 0x6b7a66, 0x8c8262, 0x70767e).withSnow(0.5f, 0.8f),
            List.of(
                    BiomeProp.of("grass", 0.5f)
                            .withColor(Colors.srgb(0x94905c))
                            .withScale(0.5f, 0.85f)
                            .withClumping(0.8f, 4),
                    BiomeProp.of("bush", 0.008f)
                            .withScale(0.35f, 0.7f)
                            .withClumping(0.9f, 7)
                            .withColor(Colors.srgb(0x84684a))
                            .withSeasons(BiomeProp.Seasons.FIXED),
                    BiomeProp.of("tree_pine", 0.0008f)
                            .withScale(0.35f, 0.8f)
                            .withClumping(0.9f, 18)
                            .withMinGap(3)
                            .withColor(Colors.srgb(0x4c7068)),
                    BiomeProp.of("dead_tree", 0.0003f).withScale(0.6f, 1),
                    BiomeProp.of("rock", 0.005f)
                            .withScale(0.3f, 1.6f)
                            .withClumping(0.7f, 8)
                            .withColor(Colors.srgb(0x8c929c))));

    public static final Biome MOUNTAIN = new Biome(
            "mountain",
            "Mountain",
            Landform.RIDGES,
            70,
            cover(GroundKind.GRASS, 0x587044, 0x7c7f5c, 0x716f72).withSnow(0.58f, 0.6f),
            List.of(
                    BiomeProp.of("tree_pine", 0.004f)
                            .withScale(0.6f, 1.2f)
                            .withClumping(0.9f, 28)
                            .withMinGap(3),
                    BiomeProp.of("grass", 0.4f).withScale(0.6f, 1).withClumping(0.6f, 8),
                    BiomeProp.of("flower", 0.01f).withScale(0.5f, 0.8f).withClumping(1, 3),
                    BiomeProp.of("rock", 0.004f).withScale(0.5f, 2.6f).withClumping(0.6f, 10)));

    public static final Biome BEACH = new Biome(
            "beach",
            "Beach",
            Landform.BANKS,
            2,
            cover(GroundKind.SAND, 0xb2a27c, 0xbeb292, 0x8f8779),
            List.of(
                    BiomeProp.of("palm", 0.003f)
                            .withScale(0.75f, 1.3f)
                            .withClumping(0.9f, 10)
                            .withMinGap(3),
                    BiomeProp.of("grass", 0.05f)
                            .withScale(0.9f, 1.5f)
                            .withClumping(1, 4)
                            .withColor(Colors.srgb(0x849850)),
                    BiomeProp.of("bush", 0.0015f)
                            .withScale(0.6f, 1)
                            .withClumping(0.9f, 10)
                            .withSeasons(BiomeProp.Seasons.EVERGREEN),
                    BiomeProp.of("rock", 0.001f)
                            .withScale(0.4f, 1.6f)
                            .withClumping(0.9f, 5)
                            .withColor(Colors.srgb(0xa89c8c))));

    public static final List<Biome> BUILT_IN = List.of(GRASSLAND, FOREST, DESERT, TUNDRA, MOUNTAIN, BEACH);

    public Biome {
        TerrainLimits.AMPLITUDE.check("amplitude", amplitude);
        props = List.copyOf(props);
    }

    /** With this as its ID and its label. */
    public Biome withId(String name) {
        return new Biome(name, name, landform, amplitude, ground, props);
    }

    public Biome withAmplitude(float metres) {
        return new Biome(id, label, landform, metres, ground, props);
    }

    public Biome withGround(GroundCover cover) {
        return new Biome(id, label, landform, amplitude, cover, props);
    }

    public Biome withProps(List<BiomeProp> scattered) {
        return new Biome(id, label, landform, amplitude, ground, scattered);
    }

    private static GroundCover cover(GroundKind kind, int color, int accent, int rock) {
        return new GroundCover(
                kind, Colors.srgb(color), Colors.srgb(accent), Colors.srgb(rock), null, 0.35f, GroundCover.NO_SNOW, 0);
    }
}
