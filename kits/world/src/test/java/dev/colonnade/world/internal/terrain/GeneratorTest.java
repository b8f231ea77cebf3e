package dev.colonnade.world.internal.terrain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.world.terrain.Biome;
import dev.colonnade.world.terrain.Boundary;
import dev.colonnade.world.terrain.GroundKind;
import dev.colonnade.world.terrain.Landform;
import dev.colonnade.world.terrain.Plot;
import dev.colonnade.world.terrain.Region;
import dev.colonnade.world.terrain.TerrainConfig;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ForkJoinPool;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class GeneratorTest {
    private static final TerrainConfig MIXED = TerrainConfig.of(Biome.GRASSLAND, 160)
            .withRegion(Region.of("peaks", Biome.MOUNTAIN, Plot.Rectangle.around(0, -70, 300, 100)))
            .withRegion(Region.of("dunes", Biome.DESERT, new Plot.Circle(50, 50, 30)));

    @Test
    void aSeedGivesOneWorldOnAnyNumberOfThreads() {
        Waters lake = new Waters(List.of(new Basin(-30, 30, 20, 3, Float.NaN)), Float.NaN);
        Land alone = on(1, () -> Generator.generate(MIXED, 5, lake));
        Land shared = on(7, () -> Generator.generate(MIXED, 5, lake));
        assertThat(shared.heights()).isEqualTo(alone.heights());
        assertThat(shared.waters()).isEqualTo(alone.waters());
        assertThat(Generator.generate(MIXED, 6, lake).heights()).isNotEqualTo(alone.heights());
    }

    @ParameterizedTest
    @EnumSource
    void aLandformUsesMostOfItsAmplitudeAndNoMore(Landform form) {
        var shares = IntStream.range(0, 10_000)
                .mapToDouble(i -> Landforms.at(form, 3, 17.0 * (i % 100), 0.17 * i))
                .summaryStatistics();
        assertThat(shares.getMin()).isBetween(0.0, 0.2);
        assertThat(shares.getMax()).isBetween(0.8, 1.0);
    }

    @Test
    void theBuiltInBiomesDifferInShape() {
        assertThat(Biome.BUILT_IN.stream()
                        .map(biome -> Generator.generate(TerrainConfig.of(biome.withAmplitude(1), 8), 1, Waters.NONE)
                                .heights()))
                .doesNotHaveDuplicates();
    }

    @Test
    void weightsAddUpToOneAndStayWithinARegionsReach() {
        Land land = Generator.generate(MIXED, 5, Waters.NONE);
        float[] weights = new float[3];
        for (int x = -80; x <= 80; x += 4) {
            for (int z = -80; z <= 80; z += 4) {
                land.weigh(x, z, weights);
                assertThat(weights[0] + weights[1] + weights[2]).isCloseTo(1, within(1e-5f));
                for (int region = 0; region < 3; region++) {
                    assertThat(land.weight(region, x, z)).isCloseTo(weights[region], within(1e-5f));
                    assertThat(weights[region] == 0 || land.reach(region).contains(x, z))
                            .isTrue();
                }
            }
        }
    }

    @Test
    void aBorderWandersUnlessItHasNoBlend() {
        Region east = Region.of("east", Biome.DESERT, new Plot.Rectangle(0, -500, 500, 500));
        assertThat(borderSpread(east)).isBetween(10, 48);
        assertThat(borderSpread(east.withBlend(0))).isZero();
    }

    @Test
    void aPolygonKnowsItsInsideEitherWayRound() {
        List<Plot.Corner> notched = List.of(
                new Plot.Corner(0, 0),
                new Plot.Corner(10, 0),
                new Plot.Corner(10, 10),
                new Plot.Corner(5, 2),
                new Plot.Corner(0, 10));
        for (List<Plot.Corner> corners : List.of(notched, notched.reversed())) {
            Plot plot = new Plot.Polygon(corners);
            assertThat(plot.depthAt(1, 2)).isEqualTo(1);
            assertThat(plot.depthAt(5, 8)).isNegative();
            assertThat(plot.depthAt(-3, -4)).isEqualTo(-5);
        }
    }

    @Test
    void lakesHoldTheirWaterOnASlopeBesideEachOtherAndAboveTheGround() {
        List<Basin> basins = List.of(
                new Basin(0, -40, 18, 4, Float.NaN), new Basin(-30, 30, 15, 3, 25), new Basin(6, 30, 15, 2, -5));
        Land land = Generator.generate(MIXED, 5, new Waters(basins, Float.NaN));
        assertThat(land.waters().basins().get(1).level()).isEqualTo(25);
        for (Basin lake : land.waters().basins()) {
            assertThat(land.height(lake.x(), lake.z())).isCloseTo(lake.level() - lake.depth(), within(0.01f));
            assertThat(land.waterLevel(lake.x(), lake.z())).isEqualTo(lake.level());
            assertThat(land.kind(lake.x(), lake.z())).isEqualTo(GroundKind.SAND);
            for (int i = 0; i < 200; i++) {
                double x = lake.x() + lake.radius() * Math.cos(i * Math.PI / 100);
                double z = lake.z() + lake.radius() * Math.sin(i * Math.PI / 100);
                assertThat(land.height(x, z)).isGreaterThanOrEqualTo(lake.level());
                assertThat(land.waterLevel(x, z)).isNaN();
            }
        }
    }

    @Test
    void overlappingLakesShareALevel() {
        List<Basin> basins = List.of(new Basin(0, 0, 20, 3, Float.NaN), new Basin(15, 0, 20, 3, Float.NaN));
        List<Basin> lakes = Generator.generate(MIXED, 5, new Waters(basins, Float.NaN))
                .waters()
                .basins();
        assertThat(lakes.get(1).level()).isEqualTo(lakes.get(0).level()).isFinite();
    }

    @Test
    void lakesThatALaterOneJoinsShareItsLevel() {
        List<Basin> basins = List.of(
                new Basin(-30, 0, 20, 3, Float.NaN),
                new Basin(30, 0, 20, 3, Float.NaN),
                new Basin(0, 0, 20, 3, Float.NaN),
                new Basin(55, 0, 10, 3, 7));

        assertThat(Generator.generate(MIXED, 5, new Waters(basins, Float.NaN))
                        .waters()
                        .basins())
                .extracting(Basin::level)
                .containsOnly(7f);
    }

    @Test
    void theHorizonCarriesOnTheEdgesHeightAndSlopeButIsNoGround() {
        Land land = Generator.generate(MIXED, 5, Waters.NONE);
        Horizon horizon = Horizon.of(land).orElseThrow();
        for (int x = -80; x <= 80; x += 5) {
            float edge = land.height(x, -80);
            assertThat(horizon.height(x, -80.001)).isCloseTo(edge, within(0.01f));
            assertThat(horizon.height(x, -81) - edge).isCloseTo(edge - land.height(x, -79), within(0.1f));
            assertThat(land.height(x, -81)).isNaN();
        }
        assertThat(land.region(horizon.sourceX(0, -200), horizon.sourceZ(0, -200))
                        .id())
                .isEqualTo("peaks");
        assertThat(Horizon.of(
                        Generator.generate(MIXED.withBoundary(Boundary.DEFAULTS.withEnabled(false)), 5, Waters.NONE)))
                .isEmpty();
    }

    @Test
    void noLandRisesBeyondASideThatTheSeaCovers() {
        Region shelf = Region.of("shelf", Biome.BEACH, new Plot.Rectangle(30, -500, 500, 500))
                .withBaseHeight(-8);
        Land land = Generator.generate(
                TerrainConfig.of(Biome.GRASSLAND, 160).withRegion(shelf), 5, new Waters(List.of(), -1));
        Horizon horizon = Horizon.of(land).orElseThrow();
        assertThat(Horizon.Side.values()).filteredOn(horizon::isSea).containsExactly(Horizon.Side.EAST);
        assertThat(land.waterLevel(75, 0)).isEqualTo(-1);
        assertThat(land.waterLevel(-75, 0)).isNaN();
        for (int out = 100; out < 2000; out += 50) {
            assertThat(horizon.height(80 + out, 80 + out)).isLessThan(-1);
            assertThat(horizon.height(-80 - out, 0)).isGreaterThan(-1);
        }
    }

    @Test
    void aMountainHasSnowOnTopAndAForestRockOnlyWhereItIsSteep() {
        Land peaks = Generator.generate(TerrainConfig.of(Biome.MOUNTAIN, 200), 2, Waters.NONE);
        Land woods = Generator.generate(TerrainConfig.of(Biome.FOREST.withAmplitude(50), 200), 2, Waters.NONE);
        Set<GroundKind> found = new HashSet<>();
        for (int x = -100; x < 100; x += 3) {
            for (int z = -100; z < 100; z += 3) {
                found.add(peaks.kind(x, z));
                found.add(woods.kind(x, z));
                assertThat(woods.kind(x, z))
                        .isEqualTo(woods.flatness(x, z) < 0.78f ? GroundKind.STONE : GroundKind.SOIL);
                if (peaks.kind(x, z) == GroundKind.SNOW) {
                    assertThat(peaks.height(x, z)).isGreaterThan(28);
                    assertThat(peaks.flatness(x, z)).isGreaterThanOrEqualTo(0.6f);
                }
            }
        }
        assertThat(found)
                .containsExactlyInAnyOrder(GroundKind.SNOW, GroundKind.STONE, GroundKind.SOIL, GroundKind.GRASS);
    }

    private static int borderSpread(Region east) {
        Land land = Generator.generate(TerrainConfig.of(Biome.GRASSLAND, 160).withRegion(east), 5, Waters.NONE);
        var starts = IntStream.range(-80, 80)
                .map(z -> IntStream.range(-80, 80)
                        .filter(x -> land.regionIndex(x, z) == 1)
                        .findFirst()
                        .orElseThrow())
                .summaryStatistics();
        return starts.getMax() - starts.getMin();
    }

    private static Land on(int threads, Supplier<Land> work) {
        try (ForkJoinPool pool = new ForkJoinPool(threads)) {
            return CompletableFuture.supplyAsync(work, pool).join();
        }
    }
}
