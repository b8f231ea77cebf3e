package dev.colonnade.world.foliage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.colonnade.asset.AssetRoots;
import dev.colonnade.asset.cache.AssetManager;
import dev.colonnade.asset.cache.AssetScope;
import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Material;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.mesh.Shapes;
import dev.colonnade.render.Light;
import dev.colonnade.render.Screenshot;
import dev.colonnade.render.Shadows;
import dev.colonnade.scene.PlacedMesh;
import dev.colonnade.scene.Scene;
import dev.colonnade.world.TestWorld;
import dev.colonnade.world.internal.Contents;
import dev.colonnade.world.internal.foliage.Flora;
import dev.colonnade.world.internal.foliage.scatter.Stand;
import dev.colonnade.world.internal.terrain.Generator;
import dev.colonnade.world.internal.terrain.Waters;
import dev.colonnade.world.internal.view.Picture;
import dev.colonnade.world.terrain.Biome;
import dev.colonnade.world.terrain.BiomeProp;
import dev.colonnade.world.terrain.Plot;
import dev.colonnade.world.terrain.Region;
import dev.colonnade.world.terrain.TerrainConfig;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/** One plant against a blue background, in air that the tests set. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class FoliageImageTest {
    private static final int SIZE = 64;
    private static final FoliageDetail MODEL = FoliageDetail.DEFAULTS;
    private static final FoliageDetail PICTURE = MODEL.withTreeTier(FoliageDetail.TreeTier.PICTURE);

    private TestWorld world;
    private Picture picture;
    private Vector3f tree;
    private Vector3f shrub;

    /** The level has no terrain, so nothing but the two plants is drawn. */
    @BeforeAll
    void open(@TempDir Path folder) throws IOException {
        Shrub.writeInto(folder);
        world = TestWorld.drawn(folder, "", SIZE, SIZE);
        Biome bare = Biome.GRASSLAND.withAmplitude(0).withProps(List.of());
        TerrainConfig terrain = TerrainConfig.of(Region.of("base", bare, Plot.Rectangle.around(0, 0, 900, 900)), 10)
                .withRegion(lone("tree_broad", bare, -200))
                .withRegion(lone("shrub.gltf", bare, 200));
        AssetScope assets = new AssetManager(AssetRoots.folder(folder)).openScope();
        Flora flora = Flora.grow(Generator.generate(terrain, 1, Waters.NONE), FoliageConfig.DEFAULTS, assets);
        picture = new Picture(world.simulation());
        flora.install(world.service(Contents.class), picture);
        world.engine.scene().onBeforeDraw(picture);
        world.engine.scene().setBackground(new Color(0, 0, 1));
        tree = footOf(flora.stands().getFirst()).add(0, 4.5f, 0);
        shrub = footOf(flora.stands().getLast()).add(0, 2, 0);
    }

    @BeforeEach
    void calm() {
        picture.air().wind.zero();
        picture.air().snowCover = 0;
        shine(0, -1, -1);
    }

    @AfterAll
    void close() {
        if (world != null) {
            world.close();
        }
    }

    @Test
    void aPictureHasItsModelsOutlineAndColourFromAnySideAndTheirCrossFadeHasNoHoles() {
        for (Vector3f from : List.of(new Vector3f(0, 0, 14), new Vector3f(-12, 0, -7))) {
            Screenshot model = look(MODEL, tree, from);
            Screenshot flat = look(PICTURE, tree, from);
            Screenshot both = look(MODEL.withTreeDetail(14), tree, from);

            assertThat(count(model)).isGreaterThan(500);
            assertThat(overlap(model, flat)).isGreaterThan(0.75);
            assertThat(overlap(model, both)).isGreaterThan(0.8).isLessThan(1);
            assertThat(mean(flat).distance(mean(model))).isLessThan(20);
        }
    }

    @Test
    void aFilesPictureHasItsTextureAndItsHoles() {
        Screenshot widest = Stream.of(new Vector3f(0, 0, 9), new Vector3f(9, 0, 0))
                .map(from -> {
                    Screenshot model = look(MODEL, shrub, from);
                    assertThat(count(look(PICTURE, shrub, from))).isCloseTo(count(model), withinPercentage(30));
                    return look(PICTURE, shrub, from);
                })
                .max(Comparator.comparingInt(shot -> count(shot)))
                .orElseThrow();

        assertThat(count(widest)).isBetween(150, 450);
        assertThat(mean(widest).x).isGreaterThan(3 * mean(widest).y);
    }

    @Test
    void realisticLeavesGlowAgainstTheSun() {
        shine(0, -0.2f, 1);

        assertThat(mean(look(MODEL)).y)
                .isGreaterThan(mean(look(MODEL.withLeafLight(FoliageDetail.LeafLight.FLAT))).y + 15);
    }

    @Test
    void autumnTurnsLeavesAndPicturesOrangeOnlyIfSeasonsAreOnAndSnowWhitensThem() {
        picture.air().yearProgress = 0.625f;
        Vector3f green = mean(look(MODEL));
        Vector3f orange = mean(look(MODEL.withPlantSeasons(true)));
        Vector3f far = mean(look(PICTURE.withPlantSeasons(true)));
        Vector3f top = mean(look(MODEL, tree, new Vector3f(0, 14, 1)));
        picture.air().snowCover = 1;

        assertThat(green.y).isGreaterThan(green.x + 15);
        assertThat(orange.x).isGreaterThan(orange.y + 15);
        assertThat(far.distance(orange)).isLessThan(25);
        assertThat(mean(look(MODEL, tree, new Vector3f(0, 14, 1))).x).isGreaterThan(top.x + 20);
    }

    @Test
    void windBendsATreeItsWay() {
        picture.air().wind.set(-30, 0);
        int west = leftHalf(look(MODEL));
        picture.air().wind.set(30, 0);

        assertThat(leftHalf(look(MODEL))).isLessThan(west - 10);
    }

    @Test
    void softEdgesCoverPartsOfPixelsAndAPlantShrinksBeforeItsDrawDistance() {
        IntPredicate blended = rgb -> isPlant(rgb) && (rgb & 255) > 130;
        int whole = count(look(MODEL));

        assertThat(count(look(MODEL), blended))
                .isGreaterThan(count(look(MODEL.withAlphaMode(FoliageDetail.LeafEdges.FAST)), blended) + 10);
        assertThat(IntStream.rangeClosed(13, 24)
                        .map(metres -> count(look(MODEL.withDrawDistance(metres))))
                        .boxed()
                        .toList())
                .isSorted()
                .startsWith(0)
                .endsWith(whole)
                .anyMatch(pixels -> pixels > 0 && pixels < whole * 0.8);
    }

    @Test
    void aPictureCastsAShadowOfItsShapeUnlessThatIsOff() {
        Scene scene = world.engine.scene();
        PlacedMesh wall = scene.place(
                Mesh.of(Shapes.plane(60, 60), Material.of(Color.WHITE)),
                new Matrix4f().translation(tree).translate(-16, 0, -16));
        scene.graphics()
                .setShadows(Shadows.SINGLE.withMapSize(256).withDistance(30).withSoft(false));
        shine(-1, 0, -1);
        Vector3f shadow = new Vector3f(tree).add(-16, 0, -16);
        Vector3f from = new Vector3f(0, 0, 16);
        IntPredicate dark = rgb -> rgb == 0;

        int ofModel = count(look(MODEL, shadow, from), dark);
        int ofPicture = count(look(PICTURE, shadow, from), dark);
        int ofNone = count(look(PICTURE.withFarTreeShadows(false), shadow, from), dark);
        wall.remove();
        scene.graphics().setShadows(Shadows.OFF);

        assertThat(ofModel).isGreaterThan(300);
        assertThat(ofPicture).isBetween(ofModel * 3 / 4, ofModel * 5 / 4);
        assertThat(ofNone).isZero();
    }

    private static Region lone(String type, Biome bare, float x) {
        BiomeProp one = BiomeProp.of(type, 1).withScale(1, 1).withMinGap(100);
        return Region.of(type, bare.withProps(List.of(one)), new Plot.Circle(x, 0, 10))
                .withBlend(0);
    }

    private static Vector3f footOf(Stand stand) {
        return new Vector3f(stand.x(0), stand.y(0), stand.z(0));
    }

    private void shine(float x, float y, float z) {
        List.copyOf(world.engine.scene().lights()).forEach(world.engine.scene()::removeLight);
        world.engine.scene().addLight(Light.directional(new Vector3f(x, y, z), Color.WHITE, 1.5f));
    }

    private Screenshot look(FoliageDetail detail) {
        return look(detail, tree, new Vector3f(0, 0, 14));
    }

    private Screenshot look(FoliageDetail detail, Vector3f at, Vector3f offset) {
        world.service(Foliage.class).setDetail(detail);
        return world.look(new Vector3f(at).add(offset), at);
    }

    private static IntStream pixels(Screenshot shot) {
        return IntStream.range(0, SIZE * SIZE).map(i -> shot.rgb(i % SIZE, i / SIZE));
    }

    private static boolean isPlant(int rgb) {
        return rgb != 0x0000FF;
    }

    private static int count(Screenshot shot) {
        return count(shot, FoliageImageTest::isPlant);
    }

    private static int count(Screenshot shot, IntPredicate kind) {
        return (int) pixels(shot).filter(kind).count();
    }

    private static int leftHalf(Screenshot shot) {
        return (int) IntStream.range(0, SIZE * SIZE / 2)
                .map(i -> shot.rgb(i / SIZE, i % SIZE))
                .filter(FoliageImageTest::isPlant)
                .count();
    }

    /** The pixels that the plant covers in both, as a share of those that it covers in either. */
    private static double overlap(Screenshot one, Screenshot other) {
        long both = IntStream.range(0, SIZE * SIZE)
                .filter(i -> isPlant(one.rgb(i % SIZE, i / SIZE)) && isPlant(other.rgb(i % SIZE, i / SIZE)))
                .count();
        return (double) both / (count(one) + count(other) - both);
    }

    /** Of the plant's pixels. */
    private static Vector3f mean(Screenshot shot) {
        Vector3f sum = new Vector3f();
        pixels(shot)
                .filter(FoliageImageTest::isPlant)
                .forEach(rgb -> sum.add(rgb >> 16 & 255, rgb >> 8 & 255, rgb & 255));
        return sum.div(count(shot));
    }
}
