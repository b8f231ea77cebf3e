package dev.colonnade.world.foliage;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.world.TestWorld;
import dev.colonnade.world.terrain.BiomeProp;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FoliageKeysTest {
    @TempDir
    Path folder;

    @Test
    void perfGivesTheFirstSettingsAndAGameMayChangeThem() {
        try (TestWorld world = TestWorld.open(folder, """
                terrain: { size: 16 }
                perf: { drawDistance: 300, shadowDistance: 20, treeDetail: 0, farTreeShadows: off, leafLight: flat, plantSeasons: on, alphaMode: fast }""")) {
            Foliage foliage = world.service(Foliage.class);
            assertThat(foliage.detail())
                    .isEqualTo(FoliageDetail.DEFAULTS
                            .withDrawDistance(300)
                            .withShadowDistance(20)
                            .withTreeDetail(0)
                            .withFarTreeShadows(false)
                            .withLeafLight(FoliageDetail.LeafLight.FLAT)
                            .withPlantSeasons(true)
                            .withAlphaMode(FoliageDetail.LeafEdges.FAST));

            foliage.setDetail(FoliageDetail.DEFAULTS);
            assertThat(foliage.detail()).isEqualTo(FoliageDetail.DEFAULTS);
        }
    }

    @Test
    void aClearingIsBareAndCountsAgainstWhatWasAsked() {
        try (TestWorld world = TestWorld.open(folder, """
                terrain: { size: 100, amplitude: 0, props: [], farmableProps: [{ type: bush, density: 0.5 }] }
                clearings: [{ center: [10, -5], radius: 30 }]""")) {
            Foliage foliage = world.service(Foliage.class);
            Foliage.Tally bushes = requireNonNull(foliage.tallies("base").get("bush"));

            assertThat(bushes.asked()).isBetween(4990, 5010);
            assertThat(bushes.placed()).isEqualTo(foliage.count()).isBetween(3480, 3690);
            assertThat(world.service(Farmables.class).nearest(10, 0, -5, 29.99)).isEqualTo(Farmables.NONE);
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> foliage.tallies("bass"))
                    .withMessageContaining("'base'");
        }
    }

    @Test
    void aModelFileIsAPropWithCredits() throws IOException {
        Shrub.writeInto(folder);
        try (TestWorld world = TestWorld.open(
                folder, "terrain: { size: 20, amplitude: 0, props: [{ type: 'shrub.gltf#shrub', density: 0.1 }] }")) {
            Foliage foliage = world.service(Foliage.class);

            assertThat(foliage.tallies("base")).isEqualTo(Map.of("/shrub.gltf#shrub", new Foliage.Tally(40, 40)));
            assertThat(foliage.credits()).isEqualTo(Map.of("/shrub.gltf", "A. Gardener, CC BY"));
        }
    }

    @Test
    void aLevelWithNoTerrainHasNoPlants() {
        try (TestWorld world = TestWorld.open(folder, "")) {
            world.steps(1);

            assertThat(world.service(Foliage.class).count()).isZero();
            assertThat(world.service(Farmables.class).nearest(0, 0, 0, 1e9)).isEqualTo(Farmables.NONE);
        }
    }

    @Test
    void everyMistakeIsReportedWithItsLine() {
        assertThatThrownBy(() -> TestWorld.read(folder, """
                        terrain:
                          props:
                            - { type: tree_pin, density: 1 }
                            - { type: rock, density: 1, clumpRadius: 0 }
                            - { density: 1, health: 3 }
                          farmableProps:
                            - { type: rock, density: 1, health: 0, yields: { stone: 0 } }
                        perf: { treeDetail: -1, leafLight: shiny }
                        clearings: [{ center: [1], radius: 2 }]"""))
                .message()
                .containsPattern("level.yaml:3:.*'tree_pine'")
                .containsPattern("level.yaml:4:.*clumpRadius")
                .containsPattern("level.yaml:5:.*type")
                .containsPattern("level.yaml:5:.*health")
                .containsPattern("level.yaml:7:.*health")
                .containsPattern("level.yaml:7:.*stone")
                .containsPattern("level.yaml:8:.*treeDetail")
                .containsPattern("level.yaml:8:.*realistic")
                .containsPattern("level.yaml:9:.*center");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> BiomeProp.of("gras", 1))
                .withMessageContaining("'grass'");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            { type: trees/oak.glb, density: 0.1 } | trees/oak.glb
            { type: grass, density: 100 }         | 100,000,000 plants, and the limit is 8,000,000
            """)
    void aMissingModelOrTooManyPlantsFailTheLoadWithTheLine(String prop, String cause) {
        assertThatThrownBy(
                        () -> TestWorld.open(folder, "terrain:\n  size: 1000\n  cellSize: 50\n  props: [" + prop + "]"))
                .hasMessageContaining("level.yaml:4:")
                .hasMessageContaining(cause);
    }
}
