package dev.colonnade.vulkan.internal;

import static dev.colonnade.vulkan.internal.Shapes.BLUE;
import static dev.colonnade.vulkan.internal.Shapes.GREEN;
import static dev.colonnade.vulkan.internal.Shapes.GREY;
import static dev.colonnade.vulkan.internal.Shapes.RED;
import static dev.colonnade.vulkan.internal.Shapes.SQUARE;
import static dev.colonnade.vulkan.internal.Shapes.square;
import static dev.colonnade.vulkan.internal.TestFrame.RIGHT_ANGLE;
import static dev.colonnade.vulkan.internal.TestFrame.at;
import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Geometry;
import dev.colonnade.mesh.Geometry.Attribute;
import dev.colonnade.mesh.Material;
import dev.colonnade.mesh.Material.AlphaMode;
import dev.colonnade.mesh.Material.Slot;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.mesh.Texture;
import dev.colonnade.mesh.TextureMap;
import dev.colonnade.render.Light;
import java.nio.FloatBuffer;
import java.util.function.Function;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MaterialTest {
    private static final Material MATTE = Material.of(GREY).withRoughness(1);
    private static final Light FROM_THE_RIGHT =
            Light.directional(new Vector3f(-1, 0, -1), Color.WHITE, 1).withSpecular(Color.BLACK);
    private static final Light FROM_ABOVE =
            Light.directional(new Vector3f(0, -1, -1), Color.WHITE, 1).withSpecular(Color.BLACK);
    private static final Geometry WITH_TANGENTS = SQUARE.with(Attribute.TANGENT, eachCorner(1, 0, 0, 1));

    /** Leaning by 45 degrees: to the right, and then up. */
    private static final Texture SLOPES = Paint.stripes(0xFFDA80DA, 0xFF80DADA);

    @RegisterExtension
    static final Stage stage = new Stage();

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aNormalMapTurnsTheSurfaceWithTangentsOrWithout(boolean tangents) {
        Geometry geometry = tangents ? WITH_TANGENTS : SQUARE;
        Material bumpy = MATTE.withTexture(Slot.NORMAL, SLOPES);

        stage.draw(wall(geometry, bumpy).litBy(FROM_THE_RIGHT))
                .shows(-2, 0, GREY)
                .shows(2, 0, grey(0.25f));
        stage.draw(wall(geometry, bumpy).litBy(FROM_ABOVE)).shows(2, 0, GREY).shows(-2, 0, grey(0.25f));
        stage.draw(wall(geometry, bumpy.withNormalScale(0)).litBy(FROM_ABOVE)).shows(2, 0, grey(0.354f));

        TestFrame mirrored =
                new TestFrame().add(Mesh.of(geometry, bumpy), at(0, 0, 0).scale(-4, 4, 4));
        stage.draw(mirrored.litBy(FROM_ABOVE)).shows(-2, 0, GREY);
        stage.draw(mirrored.litBy(FROM_THE_RIGHT)).shows(2, 0, Color.BLACK);
    }

    @Test
    void anOcclusionMapShadesOnlyTheLightFromAllAround() {
        Material shaded = MATTE.withTexture(Slot.OCCLUSION, Paint.stripes(0xFF00FFFF, 0xFFFF0000));

        stage.draw(wall(SQUARE, shaded)).shows(-2, 0, Color.BLACK).shows(2, 0, GREY);
        stage.draw(wall(SQUARE, shaded.withOcclusionStrength(0.5f))).shows(-2, 0, grey(0.25f));
        stage.draw(wall(SQUARE, shaded).litBy(FROM_ABOVE)).shows(-2, 0, grey(0.354f));
    }

    @Test
    void aMetallicRoughnessMapHasThemInBlueAndGreen() {
        Light sun = Light.directional(new Vector3f(0, 0, -1), Color.WHITE, 0.2f);
        Picture expected = stage.draw(
                wall(SQUARE, MATTE.withMetallic(1).withRoughness(0.4f)).litBy(sun));
        Material mapped =
                MATTE.withMetallic(1).withTexture(Slot.METALLIC_ROUGHNESS, Paint.stripes(0xFF0066FF, 0xFFFFFF00));

        stage.draw(wall(SQUARE, mapped).litBy(sun))
                .shows(-1, 0, expected.rgb(-1, 0))
                .shows(1, 0, stage.draw(wall(SQUARE, MATTE).litBy(sun)).rgb(1, 0));
    }

    @Test
    void emissiveAndUnlitSurfacesNeedNoLight() {
        Material glowing = MATTE.withEmissive(GREY).withTexture(Slot.EMISSIVE, Paint.stripes(0xFFFF0000, 0xFF000000));

        stage.draw(wall(SQUARE, glowing).litBy()).shows(-2, 0, RED).shows(2, 0, Color.BLACK);
        stage.draw(wall(SQUARE, Material.of(GREEN).withUnlit(true)).litBy(FROM_ABOVE))
                .shows(0, 0, GREEN);
    }

    @Test
    void aMapFollowsItsOwnCoordinatesAndTransform() {
        Texture stripes = Paint.stripes(0xFFFF0000, 0xFF00FF00);
        Geometry twoSets = SQUARE.with(Attribute.SECOND_TEX_COORDS, eachCorner(0.75f, 0));

        stage.draw(mapped(twoSets, TextureMap.of(stripes))).shows(-2, 0, RED).shows(2, 0, GREEN);
        stage.draw(mapped(twoSets, new TextureMap(stripes, 1, 0, 0, 0, 1, 1))).shows(-2, 0, GREEN);
        stage.draw(mapped(SQUARE, new TextureMap(stripes, 0, 0.5f, 0, 0, 1, 1))).shows(-2, 0, GREEN);
        stage.draw(mapped(SQUARE, TextureMap.of(stripes).tiled(2, 1)))
                .shows(-1, 0, GREEN)
                .shows(1, 0, RED);
        stage.draw(mapped(SQUARE, new TextureMap(stripes, 0, 0, 0, RIGHT_ANGLE, 1, 1)))
                .shows(0, 2, RED)
                .shows(0, -2, GREEN);
    }

    @Test
    void vertexColoursMultiplyAndAMaskCutsBelowItsCutoff() {
        Geometry coloured = SQUARE.with(Attribute.COLOR, eachCorner(0, 0, 1, 0.9f));
        Material holed = MATTE.withTexture(Slot.BASE_COLOR, Paint.stripes(0x80FFFFFF, 0xFFFFFFFF));

        stage.draw(wall(coloured, holed)).shows(-2, 0, BLUE);
        stage.draw(wall(coloured, holed.withAlpha(AlphaMode.MASK, 1)))
                .shows(-2, 0, Color.BLACK)
                .shows(2, 0, BLUE);
        stage.draw(wall(coloured, holed.withAlpha(AlphaMode.MASK, 1).withAlphaCutoff(0.4f)))
                .shows(-2, 0, BLUE);
    }

    @Test
    void linesAndPointsAreAPixelWideAndUnlitWithoutNormals() {
        float[] ends = {-1, 0, 0, 1, 0, 0};
        Function<Geometry.Topology, Picture> draw = topology -> stage.draw(wall(
                        new Geometry(topology, ends, new float[6], new float[4], new int[] {0, 1}), Material.of(RED))
                .litBy());

        assertThat(draw.apply(Geometry.Topology.LINES).shows(0, 0, RED).covered())
                .isBetween(79L, 82L);
        assertThat(draw.apply(Geometry.Topology.POINTS).shows(4, 0, RED).covered())
                .isEqualTo(2);
    }

    @Test
    void aPaintedTextureAndAReshapedGeometryShowInTheNextFrame() {
        Texture canvas = Paint.stripes(0xFFFF0000, 0xFFFF0000);
        Geometry cloth = square(1);
        TestFrame frame = new TestFrame().add(Mesh.of(cloth, MATTE.withTexture(Slot.BASE_COLOR, canvas)), at(20, 0, 0));
        assertThat(stage.draw(frame).covered()).isZero();

        cloth.reshape(new float[] {-24, -1, 0, -16, -1, 0, -16, 1, 0, -24, 1, 0}, eachCorner(0, 0, 1));
        stage.draw(frame).shows(2, 0, RED);
        for (int blue = 0; blue <= 255; blue += 51) {
            canvas.setPixels(1, 0, 1, 1, new int[] {0xFF000000 | blue});
            stage.renderer.render(frame);
        }
        stage.draw(frame).shows(-2, 0, RED).shows(2, 0, BLUE);
    }

    private static TestFrame mapped(Geometry geometry, TextureMap map) {
        return wall(geometry, MATTE.withMap(Slot.BASE_COLOR, map));
    }

    private static TestFrame wall(Geometry geometry, Material material) {
        return new TestFrame().add(Mesh.of(geometry, material), at(0, 0, 0).scale(4));
    }

    private static Color grey(float level) {
        return new Color(level, level, level);
    }

    private static float[] eachCorner(float... values) {
        return FloatBuffer.allocate(4 * values.length)
                .put(values)
                .put(values)
                .put(values)
                .put(values)
                .array();
    }
}
