package dev.colonnade.world.terrain;

import dev.colonnade.world.internal.Colors;
import dev.colonnade.world.internal.TerrainLimits;
import java.util.List;

/**
 * A kind of country. Make your own from a built-in one: {@code Biome.GRASSLAND.named("meadow").withAmplitude(3)}.
 *
 * @param label what a game may call it on screen
 * @param amplitude the metres between its lowest and highest ground
 */
public record Biome(String id, String label, Landform landform, float amplitude, GroundCover ground, List<Prop> props) {
    public static final Biome GRASSLAND = new Biome(
            "grassland",
            "Grassland",
            Landform.HILLS,
            12,
            cover(GroundKind.GRASS, 0x5c8f3a, 0x93ad48, 0x8a8272),
            List.of(
                    Prop.of("grass", 1.2f),
                    Prop.of("flower", 0.08f).withClumping(0.8f),
                    Prop.of("bush", 0.003f).withClumping(0.5f),
                    Prop.of("tree_broad", 0.001f).withClumping(0.6f).withMinGap(5),
                    Prop.of("rock", 0.001f)));

    public static final Biome FOREST = new Biome(
            "forest",
            "Forest",
            Landform.KNOLLS,
            12,
            cover(GroundKind.SOIL, 0x426b30, 0x6e5c36, 0x6f7166),
            List.of(
                    Prop.of("tree_pine", 0.01f).withClumping(0.4f).withMinGap(3),
                    Prop.of("tree_broad", 0.006f).withClumping(0.4f).withMinGap(4),
                    Prop.of("fern", 0.12f).withClumping(0.6f),
                    Prop.of("grass", 0.4f),
                    Prop.of("bush", 0.008f),
                    Prop.of("rock", 0.002f)));

    public static final Biome DESERT = new Biome(
            "desert",
            "Desert",
            Landform.DUNES,
            10,
            cover(GroundKind.SAND, 0xd2a263, 0xe0bb80, 0xa9683f),
            List.of(
                    Prop.of("cactus", 0.0015f).withMinGap(4),
                    Prop.of("dead_tree", 0.0003f),
                    Prop.of("rock", 0.001f).withClumping(0.7f)));

    public static final Biome TUNDRA = new Biome(
            "tundra",
            "Tundra",
            Landform.TERRACES,
            8,
            cover(GroundKind.SOIL, 0x7f8c6c, 0x9c7c55, 0x7d828a).withSnow(0.55f, 0.8f),
            List.of(
                    Prop.of("grass", 0.2f).withScale(0.5f, 0.8f).withClumping(0.7f),
                    Prop.of("tree_pine", 0.0006f).withScale(0.5f, 0.8f).withMinGap(3),
                    Prop.of("dead_tree", 0.0004f),
                    Prop.of("rock", 0.004f).withClumping(0.5f)));

    public static final Biome MOUNTAIN = new Biome(
            "mountain",
            "Mountain",
            Landform.RIDGES,
            70,
            cover(GroundKind.STONE, 0x687d4c, 0x8c8a6c, 0x7c7a7c).withSnow(0.55f, 0.62f),
            List.of(
                    Prop.of("tree_pine", 0.003f).withClumping(0.6f).withMinGap(3),
                    Prop.of("grass", 0.15f).withClumping(0.6f),
                    Prop.of("rock", 0.004f).withScale(0.8f, 2.2f)));

    public static final Biome BEACH = new Biome(
            "beach",
            "Beach",
            Landform.BANKS,
            2,
            cover(GroundKind.SAND, 0xdcc99a, 0xe8dcb8, 0x8f8779),
            List.of(
                    Prop.of("palm", 0.002f).withClumping(0.6f).withMinGap(3),
                    Prop.of("grass", 0.04f).withClumping(0.9f),
                    Prop.of("rock", 0.0008f)));

    public static final List<Biome> BUILT_IN = List.of(GRASSLAND, FOREST, DESERT, TUNDRA, MOUNTAIN, BEACH);

    public Biome {
        TerrainLimits.AMPLITUDE.check("amplitude", amplitude);
        props = List.copyOf(props);
    }

    /** With this as its ID and its label. */
    public Biome named(String name) {
        return new Biome(name, name, landform, amplitude, ground, props);
    }

    public Biome withAmplitude(float metres) {
        return new Biome(id, label, landform, metres, ground, props);
    }

    public Biome withGround(GroundCover cover) {
        return new Biome(id, label, landform, amplitude, cover, props);
    }

    public Biome withProps(List<Prop> scattered) {
        return new Biome(id, label, landform, amplitude, ground, scattered);
    }

    private static GroundCover cover(GroundKind kind, int color, int accent, int rock) {
        return new GroundCover(
                kind, Colors.srgb(color), Colors.srgb(accent), Colors.srgb(rock), null, 0.35f, GroundCover.NO_SNOW, 0);
    }
}
