package dev.colonnade.world.foliage;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.asset.AssetRoots;
import dev.colonnade.asset.cache.AssetManager;
import dev.colonnade.asset.cache.AssetScope;
import dev.colonnade.mesh.Geometry;
import dev.colonnade.world.internal.foliage.Flora;
import dev.colonnade.world.internal.foliage.scatter.Beds;
import dev.colonnade.world.internal.foliage.scatter.Scatter;
import dev.colonnade.world.internal.foliage.scatter.Stand;
import dev.colonnade.world.internal.foliage.shape.BuiltIn;
import dev.colonnade.world.internal.terrain.Generator;
import dev.colonnade.world.internal.terrain.Waters;
import dev.colonnade.world.terrain.Biome;
import dev.colonnade.world.terrain.BiomeProp;
import dev.colonnade.world.terrain.GroundKind;
import dev.colonnade.world.terrain.Plot;
import dev.colonnade.world.terrain.Region;
import dev.colonnade.world.terrain.TerrainConfig;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.ForkJoinPool;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScatterTest {
    private static final BiomeProp PINES = BiomeProp.of("tree_pine", 0.05f).withMinGap(3);

    private final AssetScope assets = new AssetManager(AssetRoots.folder(Path.of("."))).openScope();

    @Test
    void theSameSeedGivesTheSamePlantsOnAnyNumberOfThreadsAndAnotherSeedOthers() {
        TerrainConfig forest = TerrainConfig.of(Biome.FOREST, 150);
        try (ForkJoinPool one = new ForkJoinPool(1);
                ForkJoinPool many = new ForkJoinPool(7)) {
            List<Vector3f> alone =
                    one.submit(() -> places(grow(forest, 1, Waters.NONE))).join();

            assertThat(alone).hasSizeGreaterThan(10_000);
            assertThat(many.submit(() -> places(grow(forest, 1, Waters.NONE))).join())
                    .isEqualTo(alone);
            assertThat(places(grow(forest, 2, Waters.NONE)).getFirst()).isNotEqualTo(alone.getFirst());
        }
    }

    @ParameterizedTest
    @ValueSource(floats = {0, 0.5f, 1})
    void theDensityHoldsHoweverMuchPlantsClumpAndEachHasAScaleInItsRange(float clumping) {
        Stand stand = flat(BiomeProp.of("fern", 0.5f).withClumping(clumping, 2).withScale(2, 3))
                .stands()
                .getFirst();

        assertThat(stand.size()).isEqualTo(stand.asked()).isBetween(19_000, 21_000);
        var scales = IntStream.range(0, stand.size()).mapToDouble(stand::scale).summaryStatistics();
        assertThat(scales.getMin()).isBetween(2.0, 2.01);
        assertThat(scales.getMax()).isBetween(2.99, 3.0);
    }

    @Test
    void clumpingLeavesMuchOfTheGroundBare() {
        assertThat(usedSquares(flat(BiomeProp.of("fern", 0.5f)))).isGreaterThan(2450);
        assertThat(usedSquares(flat(BiomeProp.of("fern", 0.5f).withClumping(1, 10))))
                .isBetween(600L, 1600L);
    }

    @ParameterizedTest
    @ValueSource(floats = {0.5f, 3, 45})
    void noTwoOfATypeAreCloserThanTheGapEvenFromDifferentProps(float gap) {
        BiomeProp pines = BiomeProp.of("tree_pine", 0.03f).withMinGap(gap);
        List<Vector3f> all = places(flat(pines, pines.withScale(2, 3)));

        double least = Double.MAX_VALUE;
        for (int i = 0; i < all.size(); i++) {
            for (int j = 0; j < i; j++) {
                least = Math.min(least, all.get(i).distance(all.get(j)));
            }
        }
        assertThat(least).isBetween(gap - 1e-4, 1.1 * gap);
    }

    @Test
    void aGapTriesMoreSpotsToPlaceWhatWasAskedAndFallsShortOnlyWhenTheGroundIsFull() {
        Stand roomy =
                flat(BiomeProp.of("tree_pine", 0.02f).withMinGap(3)).stands().getFirst();
        Stand full =
                flat(BiomeProp.of("tree_pine", 0.2f).withMinGap(3)).stands().getFirst();

        assertThat(roomy.size()).isEqualTo(roomy.asked()).isBetween(780, 820);
        assertThat(full.asked()).isBetween(7980, 8020);
        assertThat(full.size()).isBetween(2000, 3200);
    }

    @Test
    void anotherPropLeavesTheOthersWhereTheyWere() {
        List<Vector3f> before = places(flat(PINES));

        assertThat(places(flat(BiomeProp.of("rock", 0.01f), PINES))).endsWith(before.toArray(Vector3f[]::new));
    }

    @Test
    void plantsStandOnTheGroundAndOffWaterAndCliffs() {
        Biome peaks = Biome.MOUNTAIN.withProps(List.of(BiomeProp.of("bush", 0.2f)));
        Flora flora = grow(TerrainConfig.of(peaks, 200), 3, new Waters(List.of(), 20));
        Stand stand = flora.stands().getFirst();

        assertThat(stand.size()).isBetween(500, stand.asked() * 3 / 4);
        assertThat(places(flora))
                .allMatch(at -> at.y == flora.land().height(at.x, at.z)
                        && at.y > 20
                        && flora.land().flatness(at.x, at.z) > 0.74);
    }

    @Test
    void lastingSnowStopsGrassAndOnMountainsTreesToo() {
        List<BiomeProp> props =
                List.of(BiomeProp.of("grass", 0.05f), BiomeProp.of("tree_pine", 0.05f), BiomeProp.of("rock", 0.05f));
        Function<Biome, List<String>> onSnow = biome -> {
            Flora flora = grow(TerrainConfig.of(biome.withAmplitude(8).withProps(props), 300), 1, Waters.NONE);
            return flora.stands().stream()
                    .filter(stand -> places(List.of(stand)).stream()
                            .anyMatch(at -> flora.land().kind(at.x, at.z) == GroundKind.SNOW))
                    .map(stand -> stand.species().type())
                    .toList();
        };

        assertThat(onSnow.apply(Biome.TUNDRA)).containsExactly("tree_pine", "rock");
        assertThat(onSnow.apply(Biome.MOUNTAIN)).containsExactly("rock");
    }

    @Test
    void aBiomesPlantsThinOutAcrossItsBorder() {
        Biome bare = Biome.GRASSLAND.withAmplitude(0).withProps(List.of());
        Region ferns = Region.of("ferns", bare.withProps(List.of(BiomeProp.of("fern", 1))), new Plot.Circle(0, 0, 60));
        Flora flora = grow(TerrainConfig.of(bare, 200).withRegion(ferns), 1, Waters.NONE);

        double[] area = new double[3];
        double[] plants = new double[3];
        IntStream.range(0, 200 * 200).forEach(i -> area[third(flora, i % 200 - 99.5, Math.floorDiv(i, 200) - 99.5)]++);
        places(flora).forEach(at -> plants[third(flora, at.x, at.z)]++);
        assertThat(plants[0] / area[0]).isBetween(0.005, 0.05);
        assertThat(plants[1] / area[1]).isBetween(0.4, 0.6);
        assertThat(plants[2] / area[2]).isBetween(0.9, 1.05);
    }

    @Test
    void onlyTreesCarryOnOverTheHorizonsFirstRing() {
        Flora flora = flat(PINES, BiomeProp.of("fern", 0.1f));

        List<Stand> beyond = Scatter.all(
                Beds.onHorizon(
                        flora.land(), flora.stands().stream().map(Stand::bed).toList()),
                List.of());

        assertThat(beyond)
                .hasSize(4)
                .allMatch(stand -> stand.species().type().equals("tree_pine") && stand.size() > 200);
        assertThat(places(beyond)).allMatch(at -> Math.abs(flora.land().bounds().depthAt(at.x, at.z) + 50) <= 50);
    }

    @Test
    void everyBuiltInTypeHasAShape() {
        assertThat(BiomeProp.BUILT_IN)
                .map(type -> BuiltIn.named(type).orElseThrow())
                .containsExactlyInAnyOrder(BuiltIn.values());
        for (BuiltIn type : BuiltIn.values()) {
            Geometry shape = type.shape(type.variants() - 1, null, 1);
            assertThat(shape.triangleCount()).as(type.name()).isBetween(40, 700);
            assertThat(shape.bounds().orElseThrow().max().y() / type.habit().height())
                    .as(type.name())
                    .isBetween(0.6f, 1.4f);
        }
    }

    private static int third(Flora flora, double x, double z) {
        return (int) (2.999 * flora.land().weight(1, x, z));
    }

    private Flora flat(BiomeProp... props) {
        return grow(TerrainConfig.of(Biome.GRASSLAND.withAmplitude(0).withProps(List.of(props)), 200), 1, Waters.NONE);
    }

    private Flora grow(TerrainConfig terrain, long seed, Waters waters) {
        return Flora.grow(Generator.generate(terrain, seed, waters), FoliageConfig.DEFAULTS, assets);
    }

    /** Of 2,500. */
    private static long usedSquares(Flora flora) {
        return places(flora).stream().map(at -> at.div(4).floor()).distinct().count();
    }

    private static List<Vector3f> places(Flora flora) {
        return places(flora.stands());
    }

    private static List<Vector3f> places(List<Stand> stands) {
        return stands.stream()
                .flatMap(stand -> IntStream.range(0, stand.size())
                        .mapToObj(i -> new Vector3f(stand.x(i), stand.y(i), stand.z(i))))
                .toList();
    }
}
