package dev.colonnade.world.terrain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.asset.AssetException;
import dev.colonnade.mesh.Color;
import dev.colonnade.world.OutdoorConfig;
import dev.colonnade.world.TestWorld;
import dev.colonnade.world.Warnings;
import dev.colonnade.world.foliage.Farmables;
import dev.colonnade.world.weather.WeatherState;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TerrainKeysTest {
    @TempDir
    Path folder;

    @Test
    void anEmptyKeyIsTheDefaultGrassland() {
        assertThat(read("terrain: {}")).isEqualTo(read("terrain:")).isEqualTo(TerrainConfig.DEFAULTS);
    }

    @Test
    void aCustomBiomeComesBeforeABuiltInOneAndInheritsWhatItDoesNotState() {
        List<Region> regions = read("""
                customBiomes:
                  - { id: erg, basedOn: desert, groundColor: '#ff0000', props: [] }
                  - { id: desert, amplitude: 33 }
                biomeRegions:
                  - { id: a, biome: desert, radius: 9 }
                  - { id: b, biome: erg, size: 9, snowLine: 0.5, largePatches: false, weather: storm }
                """).regions();
        assertThat(regions.get(1).biome()).isEqualTo(Biome.DESERT.withAmplitude(33));
        Biome erg = regions.get(2).biome();
        assertThat(erg.amplitude()).isEqualTo(33);
        assertThat(erg.landform()).isEqualTo(Landform.DUNES);
        assertThat(erg.props()).isEmpty();
        assertThat(erg.ground().color()).isEqualTo(new Color(1, 0, 0));
        assertThat(erg.ground().snowLine()).isEqualTo(0.5f);
        assertThat(erg.ground().patchStrength()).isZero();
        assertThat(regions.get(2).weather()).contains(WeatherState.STORM);
    }

    @Test
    void theTerrainResolvesNamesAsTheFileDoesAndKnowsItsGrownBounds() {
        try (TestWorld world = TestWorld.open(folder, """
                customBiomes: [{ id: erg, basedOn: desert }, { id: grassland, amplitude: 1, props: [] }]
                terrain: { size: 7, cellSize: 2 }
                boundary: { enabled: false }
                """)) {
            Terrain terrain = world.service(Terrain.class);

            assertThat(terrain.customBiomes()).extracting(Biome::id).containsExactly("erg", "grassland");
            assertThat(terrain.biomeNamed("erg")).isEqualTo(Biome.DESERT.withId("erg"));
            assertThat(terrain.biomeNamed("beach")).isEqualTo(Biome.BEACH);
            assertThat(terrain.biomeNamed("jungle").amplitude()).isOne();
            assertThat(terrain.bounds()).contains(new Plot.Rectangle(-3.5f, -3.5f, 4.5f, 4.5f));
        }
    }

    @Test
    void anInteractableTypeIsFarmableInEveryRegion() {
        String level = """
                terrain: { size: 64, props: [{ type: rock, density: 0.05 }] }
                biomeRegions: [{ id: east, center: [32, 0], size: 64, blend: 0, props: [{ type: rock, density: 0.05 }, { type: bush, density: 0.1 }] }]
                propInteractable: { rock: { health: 7 }, bosh: {} }
                """;
        List<String> warnings = Warnings.during(() -> {
            try (TestWorld world = TestWorld.open(folder, level)) {
                Farmables farmables = world.service(Farmables.class);
                for (int x : new int[] {-20, 20}) {
                    long plant =
                            farmables.nearest(x, world.service(Terrain.class).heightAt(x, 0), 0, 15);
                    assertThat(farmables.type(plant)).isEqualTo("rock");
                    assertThat(farmables.health(plant)).isEqualTo(7);
                }
            }
        });

        assertThat(warnings)
                .anySatisfy(warning -> assertThat(warning)
                        .contains("level.yaml:3:42", "'bosh' is among no region's 'props'. Did you mean 'bush'?"));
        assertThatThrownBy(() -> TestWorld.read(folder, "propInteractable: { rock: {} }"))
                .hasMessageContaining("1:1: 'propInteractable' needs a 'terrain'");
    }

    @Test
    void damagedImagesAreReportedWithTheLevelsOtherErrors() throws IOException {
        write(new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB));
        Files.write(folder.resolve("cut.png"), Arrays.copyOf(Files.readAllBytes(folder.resolve("map.png")), 14));
        Files.writeString(folder.resolve("text.png"), "not found");

        assertThatThrownBy(
                        () -> read("terrain: { texture: cut.png, amplitude: -1 }\nsky: { stars: { map: text.png } }"))
                .hasMessageContainingAll(
                        "1:12: 'texture' is 'cut.png', which is damaged",
                        "'amplitude' must be",
                        "2:17: 'map' is 'text.png', which is damaged");
    }

    @Test
    void anUnknownBiomeWarnsWithItsLineAndIsGrassland() {
        List<String> warnings = Warnings.during(() -> assertThat(
                        read("terrain:\n  biome: jungle").regions().getFirst().biome())
                .isEqualTo(Biome.GRASSLAND));
        assertThat(warnings)
                .anySatisfy(warning -> assertThat(warning).contains("level.yaml:2:3", "'jungle'", "grassland is used"));
    }

    @Test
    void mistakesNameTheirLines() {
        assertThatThrownBy(() -> read("""
                        terrain: { size: 5000, cellSize: 0 }
                        customBiomes:
                          - { id: a, basedOn: b }
                          - { id: b, basedOn: a }
                          - { id: a, amplitude: -1, texture: none.png }
                        biomeRegions:
                          - { id: r, radius: 5, size: 5 }
                          - { id: r, polygon: [[0, 0], [1, 1]] }
                          - { id: s, radius: 5, center: 3, heightmap: ../up.png }
                          - { radius: 5, props: [{ type: bush, density: 1, scale: [2, 1] }, {}], blnd: 3 }
                        boundary: { inset: 9000, horizonLand: { distance: far } }
                        """))
                .hasMessageContainingAll(
                        "1:24: 'cellSize' must be from 0.1 to 64",
                        "4:14: 'basedOn' makes a cycle: a -> b -> a",
                        "5:7: 'id' is 'a', as an earlier biome's is",
                        "5:14: 'amplitude' must be from 0",
                        "5:29: 'texture' is 'none.png', but there is no such file",
                        "7:5: 'biomeRegions' needs exactly one of",
                        "8:7: 'id' is 'r', as an earlier region's is",
                        "8:14: 'polygon' must have from 3 to 256 corners",
                        "9:25: 'center' must give a place",
                        "9:36: 'heightmap' cannot be used",
                        "10:5: 'id' is required",
                        "'scale' must give the smaller number first",
                        "Did you mean 'blend'?",
                        "11:13: 'inset' must be from 0 to 2450",
                        "11:41: 'distance' must be a number");
        assertThatThrownBy(() -> read("terrain: { size: 2049 }"))
                .hasMessageContaining("1:1: 'terrain' has over 2048 cells a side");
        assertThatThrownBy(() -> read(
                        "biomeRegions: [{ id: '', texture: '', weather: [], polygon: [[0, 0], [0, 1], [0, 2]] }, 7]"))
                .isInstanceOf(AssetException.class)
                .hasMessageContainingAll("'id'", "'texture'", "'weather'", "'polygon' encloses nothing");
        assertThatThrownBy(() -> read("boundary: {}")).hasMessageContaining("1:1: 'boundary' needs a 'terrain'");
    }

    @Test
    void aFifthTextureIsRefusedInFilesAndInPlay() throws IOException {
        write(new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB));
        String four = "biomeRegions:\n"
                + IntStream.rangeClosed(1, 4)
                        .mapToObj(
                                i -> "- { id: r%d, radius: 5, texture: map.png, textureRepeat: %d }\n".formatted(i, i))
                        .collect(Collectors.joining());
        assertThatThrownBy(() -> read(four + "terrain: { texture: map.png }"))
                .hasMessageContaining("5:24: 'texture' brings one texture too many");
        try (TestWorld world = TestWorld.open(folder, four + "terrain: { size: 16 }")) {
            GroundPaint paint = world.service(GroundPaint.class);
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> paint.setTexture("base", new GroundTexture("map.png", 9)))
                    .withMessageContaining("at most 4");
            assertThat(paint.coverOf("base").texture()).isEmpty();
        }
    }

    @ParameterizedTest
    @ValueSource(
            ints = {
                BufferedImage.TYPE_BYTE_GRAY,
                BufferedImage.TYPE_USHORT_GRAY,
                BufferedImage.TYPE_INT_ARGB,
                BufferedImage.TYPE_BYTE_BINARY
            })
    void aHeightMapsValuesAreTakenAsTheyAreStored(int type) throws IOException {
        BufferedImage image = new BufferedImage(2, 2, type);
        int white = (1 << image.getSampleModel().getSampleSize(0)) - 1;
        int grey = white / 2;
        image.getRaster().setPixel(1, 0, new int[] {white, white, white, white});
        image.getRaster().setPixel(0, 1, new int[] {grey, grey, grey, white});
        write(image);
        try (TestWorld world =
                TestWorld.open(folder, "terrain: { size: 8, heightmap: map.png, amplitude: 100, baseHeight: -1 }")) {
            Terrain terrain = world.service(Terrain.class);
            assertThat(terrain.heightAt(-4, -4)).isEqualTo(-1);
            assertThat(terrain.heightAt(0, -4)).isEqualTo(49);
            assertThat(terrain.heightAt(4, -4)).isEqualTo(99);
            assertThat(terrain.heightAt(-4, 4)).isCloseTo(100f * grey / white - 1, within(1e-4f));
        }
    }

    @Test
    void aHeightMapThatIsMissingDamagedOrHugeFailsTheLevel() throws IOException {
        Runnable open = () -> TestWorld.open(folder, "terrain: { size: 8, heightmap: map.png }")
                .close();
        assertThatThrownBy(open::run).hasMessageContainingAll("level.yaml:1:21", "map.png: no such file");
        write(new BufferedImage(4098, 1, BufferedImage.TYPE_BYTE_GRAY));
        assertThatThrownBy(open::run).hasMessageContaining("at most 4097 pixels a side, not 4098x1");
        write(new BufferedImage(64, 64, BufferedImage.TYPE_BYTE_GRAY));
        Files.write(folder.resolve("map.png"), Arrays.copyOf(Files.readAllBytes(folder.resolve("map.png")), 50));
        assertThatThrownBy(open::run).hasMessageContainingAll("level.yaml:1:21", "must be a whole PNG file");
    }

    private void write(BufferedImage image) throws IOException {
        ImageIO.write(image, "png", folder.resolve("map.png").toFile());
    }

    private TerrainConfig read(String yaml) {
        return ((OutdoorConfig) TestWorld.read(folder, yaml).parts().getFirst())
                .terrain()
                .orElseThrow();
    }
}
