package dev.colonnade.world.terrain;

import dev.colonnade.world.internal.Colors;
import java.util.List;
import java.util.Optional;

/**
 * A kind of country. Make your own from a built-in one: {@code Biome.GRASSLAND.withId("meadow").withAmplitude(3)}. Immutable: each {@code with} returns a changed copy.
 */
public sealed interface Biome permits BiomeValues {
    Biome GRASSLAND = new BiomeValues(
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

    Biome FOREST = new BiomeValues(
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

    Biome DESERT = new BiomeValues(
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

    Biome TUNDRA = new BiomeValues(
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

    Biome MOUNTAIN = new BiomeValues(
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

    Biome BEACH = new BiomeValues(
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

    List<Biome> BUILT_IN = List.of(GRASSLAND, FOREST, DESERT, TUNDRA, MOUNTAIN, BEACH);

    String id();

    /** What a game may call it on screen. */
    String label();

    Landform landform();

    /** The metres between its lowest and highest ground. */
    float amplitude();

    GroundCover ground();

    List<BiomeProp> props();

    /** With this as its ID and its label. */
    Biome withId(String name);

    Biome withAmplitude(float metres);

    Biome withGround(GroundCover cover);

    Biome withProps(List<BiomeProp> scattered);

    Biome withLabel(String value);

    Biome withLandform(Landform value);

    private static GroundCover cover(GroundKind kind, int color, int accent, int rock) {
        return new GroundCoverValues(
                kind,
                Colors.srgb(color),
                Colors.srgb(accent),
                Colors.srgb(rock),
                Optional.empty(),
                0.35f,
                GroundCover.NO_SNOW,
                0);
    }
}
