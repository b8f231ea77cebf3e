package dev.colonnade.vulkan.internal;

import static dev.colonnade.vulkan.internal.Shapes.GREY;
import static dev.colonnade.vulkan.internal.Shapes.RED;
import static dev.colonnade.vulkan.internal.Shapes.SQUARE;
import static dev.colonnade.vulkan.internal.Shapes.square;
import static dev.colonnade.vulkan.internal.TestFrame.at;
import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Geometry;
import dev.colonnade.mesh.Material;
import dev.colonnade.mesh.Material.AlphaMode;
import dev.colonnade.mesh.MaterialShader;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.render.Light;
import dev.colonnade.render.Shadows;
import java.util.Arrays;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The sun comes from the left at 45 degrees, so a square 2 m before the wall casts its shadow 2 m to the right. */
class ShadowTest {
    private static final Light SUN = Light.directional(new Vector3f(1, 0, -1), Color.WHITE, (float) Math.sqrt(2))
            .withSpecular(Color.BLACK);
    private static final Shadows SMALL =
            Shadows.SINGLE.withMapSize(256).withDistance(8).withSoft(false);

    @RegisterExtension
    static final Stage stage = new Stage();

    @ParameterizedTest
    @CsvSource({"SINGLE,false", "SINGLE,true", "CASCADED,false", "CASCADED,true"})
    void aShadowedPixelIsDarkAndNoOtherIs(Shadows.Mode mode, boolean soft) {
        TestFrame frame = scene(square(RED), SMALL.withMode(mode).withSoft(soft));
        frame.add(1, at(0, 0, 0), at(1, 3, 2).scale(-0.5f, 0.5f, 1));

        Picture picture = stage.draw(frame)
                .shows(3, 0, Color.BLACK)
                .shows(3, 3, Color.BLACK)
                .shows(1.7, 0, RED);
        for (double x = -4.9; x < 0.5; x += 0.1) {
            picture.shows(x, x, GREY);
        }
        frame.graphics.setShadows(Shadows.OFF);
        stage.draw(frame).shows(3, 0, GREY);
    }

    @Test
    void softShadowsHaveWiderEdgesAndLargerMapsNarrowerOnes() {
        long hard = halfLit(SMALL.withMapSize(128));

        assertThat(halfLit(SMALL.withMapSize(128).withSoft(true))).isGreaterThan(2 * hard);
        assertThat(halfLit(SMALL.withMapSize(512))).isLessThan(hard / 2);
    }

    @Test
    void cascadesAreFinerNearTheCamera() {
        Shadows far = SMALL.withDistance(60);

        assertThat(halfLit(far.withMode(Shadows.Mode.CASCADED).withCascades(4).withSoft(true)))
                .isPositive()
                .isLessThan(halfLit(
                        far.withMode(Shadows.Mode.CASCADED).withCascades(2).withSoft(true)));
    }

    @Test
    void thereAreNoneBeyondTheirDistance() {
        stage.draw(scene(square(RED), SMALL.withDistance(4.9f))).shows(3, 0, GREY);
    }

    @Test
    void aVertexShaderThatReadsVertexColoursMovesTheShadowToo() {
        MaterialShader weighted = MaterialShader.named("weighted")
                .withVertex("void vertex(inout Vertex v) { v.position.y += 3.0 * (1.0 - v.color.g); }", 3);
        Geometry painted = Shapes.SQUARE.with(
                Geometry.Attribute.COLOR, new float[] {1, 0, 0, 1, 1, 0, 0, 1, 1, 0, 0, 1, 1, 0, 0, 1});
        Mesh lifted = Mesh.of(painted, Material.of(RED).withShader(weighted));

        stage.draw(scene(Mesh.EMPTY, SMALL).add(lifted, at(1, 0, 2)))
                .shows(3.7, 3, Color.BLACK)
                .shows(3.7, 0, GREY);
    }

    @Test
    void aViewWithNoLayersHoldsNoMaps() {
        stage.renew();
        TestFrame frame = scene(square(RED), Shadows.OFF);
        frame.graphics.setLayers(0);
        long without = stage.bytesHeldFor(frame);

        frame.graphics.setShadows(SMALL);

        assertThat(stage.bytesHeldFor(frame)).isEqualTo(without);
    }

    @Test
    void aCasterOutOfViewStillCasts() {
        TestFrame frame = scene(Mesh.EMPTY, SMALL).add(square(RED), at(-100, 0, 100));

        stage.draw(frame).shows(0, 0, Color.BLACK).shows(0, 2, GREY);
    }

    @Test
    void masksCastTheirHolesAndSomeMaterialsNothing() {
        Material leaf = Material.of(RED).withTexture(Material.Slot.BASE_COLOR, Paint.stripes(0xFFFFFFFF, 0x00FFFFFF));

        stage.draw(scene(Mesh.of(SQUARE, leaf.withAlpha(AlphaMode.MASK, 1)), SMALL))
                .shows(2.7, 0, Color.BLACK)
                .shows(3.3, 0, GREY);
        stage.draw(scene(Mesh.of(SQUARE, leaf.withAlpha(AlphaMode.BLEND, 1)), SMALL))
                .shows(2.7, 0, GREY);
        stage.draw(scene(Mesh.of(SQUARE, leaf.withCastsShadows(false)), SMALL)).shows(2.7, 0, GREY);
    }

    @Test
    void anOrthographicViewHasThemToo() {
        TestFrame frame = scene(square(RED), SMALL.withMode(Shadows.Mode.CASCADED));
        frame.camera = frame.camera.orthographic(10, 20);

        stage.draw(frame).shows(3, 0, Color.BLACK).shows(1, 0, RED).shows(2, 0, GREY);
    }

    @Test
    void theNearestSpotLightsCastThem() {
        Light near = spot(new Vector3f(-1, 0, 4), new Color(1, 0, 0));
        Light far = spot(new Vector3f(-3, 0, 6), new Color(0, 0, 1));
        TestFrame frame = scene(square(GREY), SMALL.withSpotLights(1)).litBy(far, near);

        Picture one = stage.draw(frame);
        assertThat(one.red(3, 0)).isZero();
        assertThat(one.red(3, 2)).isGreaterThan(50);
        assertThat(one.blue(3, 0)).isGreaterThan(50);

        frame.graphics.setShadows(SMALL);
        assertThat(stage.draw(frame).rgb(3, 0)).isZero();
    }

    @Test
    void drawCallsDoNotGrowWithTheCasters() {
        TestFrame frame = scene(square(RED), SMALL.withMode(Shadows.Mode.CASCADED));
        stage.draw(frame);
        int few = stage.renderer.drawCalls();
        for (int i = 0; i < 2000; i++) {
            frame.add(1, at(0, 0, 0), at(0, -3, 1 + i / 2000f).scale(0.05f));
        }

        assertThat(stage.draw(frame).red(1.5, -3)).isLessThan(Picture.srgb(0.25));
        assertThat(stage.renderer.drawCalls()).isEqualTo(few);
    }

    private long halfLit(Shadows shadows) {
        int lit = Picture.srgb(0.5);
        return Arrays.stream(stage.draw(scene(square(RED), shadows)).all())
                .map(rgb -> rgb & 0xFF)
                .filter(blue -> blue > 5 && blue < lit - 5)
                .count();
    }

    private static Light spot(Vector3f position, Color color) {
        return Light.spot(position, new Vector3f(1, 0, -1), color, 30, 50, 1.5f)
                .withInnerAngle(1)
                .withSpecular(Color.BLACK);
    }

    private static TestFrame scene(Mesh caster, Shadows shadows) {
        TestFrame frame = new TestFrame()
                .add(square(GREY), at(0, 0, 0).scale(6))
                .add(caster, at(1, 0, 2).scale(0.5f))
                .litBy(SUN);
        frame.graphics.setShadows(shadows);
        return frame;
    }
}
