package dev.colonnade.vulkan.internal;

import static dev.colonnade.vulkan.internal.TestFrame.at;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Material;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.mesh.Texture;
import dev.colonnade.render.Environment;
import java.util.Arrays;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EnvironmentLightTest {
    private static final Material MATTE =
            Material.of(Color.WHITE).withMetallic(0).withRoughness(1);
    private static final Material MIRROR = MATTE.withMetallic(1).withRoughness(0);

    @RegisterExtension
    static final Stage stage = new Stage();

    @Test
    void aWhiteSurfaceInEvenLightKeepsItAtEveryRoughnessMetalnessAndAngle() {
        TestFrame frame = lit(Panoramas.of("hdr", _ -> Shapes.GREY));
        for (int i = 0; i < 15; i++) {
            Material material = MATTE.withRoughness(i % 5 / 4f).withMetallic(Math.floorDiv(i, 5) / 2f);
            frame.add(Mesh.of(Shapes.BALL, material), at(2 * (i % 5) - 4, 2 * Math.floorDiv(i, 5) - 2, 0));
        }
        Picture picture = stage.draw(frame);

        assertThat(picture.covered()).isGreaterThan(4000);
        assertThat(Arrays.stream(picture.all())
                        .filter(rgb -> rgb != 0)
                        .map(rgb -> rgb & 0xFF)
                        .distinct())
                .allMatch(blue -> Math.abs(blue - Picture.srgb(0.5)) <= 1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"hdr", "env", "png", "painted"})
    void aMirrorShowsWhatLiesInEachDirection(String format) {
        Picture picture = stage.draw(ball(Panoramas.of(format, Panoramas::compass), MIRROR));

        for (int x = -3; x <= 3; x += 3) {
            for (int y = -2; y <= 2; y += 2) {
                Vector3f normal = new Vector3f(x, y, (float) Math.sqrt(25 - x * x - y * y)).normalize();
                picture.shows(x, y, Panoramas.compass(new Vector3f(0, 0, -1).reflect(normal)));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"hdr", "env"})
    void aMatteSurfaceGathersItsHemisphereByTheCosine(String format) {
        // Light that rises along an axis rises two thirds as fast once it is gathered.
        stage.draw(ball(Panoramas.of(format, Panoramas::compass), MATTE))
                .shows(0, 0, new Color(0.4f, 0.4f, 0.6f))
                .shows(3, 0, new Color(0.52f, 0.4f, 0.56f))
                .shows(0, -3, new Color(0.4f, 0.28f, 0.56f));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 100})
    void aSunTooBrightForHalfFloatsKeepsItsEnergyAndCastsNoSpots(int resolution) {
        // Four pixels of a panorama, around +Z.
        double steradians = 4 * Math.pow(2 * Math.PI / 512, 2);
        float sun = 500_000;
        TestFrame frame =
                ball(Panoramas.texture(Panoramas.hdr(512, d -> Panoramas.grey(d.z > 0.9999f ? sun : 0))), MATTE);
        float strength = (float) (0.5 * Math.PI / (sun * steradians));
        frame.graphics.setEnvironment(Environment.NONE
                .withLight(frame.graphics.environment().light().orElseThrow())
                .withResolution(resolution)
                .withStrength(strength));
        Picture picture = stage.draw(frame);

        for (int step = 0; step < 36; step++) {
            double radius = step / 10.0;
            assertThat(picture.red(radius * Math.cos(step), radius * Math.sin(step)))
                    .as("at %s from the middle", radius)
                    .isCloseTo(Picture.srgb(0.5 * Math.sqrt(1 - radius * radius / 25)), within(5));
        }
    }

    @Test
    void aHighlightSpreadsAndDimsWithRoughnessAndFallsOffSmoothly() {
        Texture lamp = Panoramas.texture(Panoramas.hdr(512, d -> Panoramas.grey(d.z > 0.999f ? 8 : 0)));
        int brighter = 256;
        for (float roughness : new float[] {0.35f, 0.5f, 0.7f, 1}) {
            Picture picture = stage.draw(ball(lamp, MIRROR.withRoughness(roughness)));

            assertThat(picture.red(0, 0)).isPositive().isLessThan(brighter);
            brighter = picture.red(0, 0);
            for (int step = 1; step < 30; step++) {
                assertThat(picture.red(step / 10.0, 0)).isLessThanOrEqualTo(picture.red((step - 1) / 10.0, 0) + 1);
            }
            assertThat(picture.red(1.5, 0)).isPositive().isCloseTo(picture.red(0, -1.5), within(5));
        }
        assertThat(stage.draw(ball(lamp, MIRROR)).red(1.5, 0)).isZero();
    }

    @Test
    void aHigherResolutionMirrorsFinerDetail() {
        Texture lamp = Panoramas.texture(Panoramas.hdr(512, d -> Panoramas.grey(d.z > 0.998f ? 0.5f : 0)));
        TestFrame frame = lit(lamp).add(Mesh.of(Shapes.SQUARE, MIRROR), at(0, 0, 0));
        stage.draw(frame).shows(0, 0, Shapes.GREY);

        frame.graphics.setEnvironment(Environment.NONE.withLight(lamp).withResolution(8));
        assertThat(stage.draw(frame).red(0, 0)).isBetween(1, Picture.srgb(0.2));
    }

    @Test
    void strengthAndRotationChangeTheLightWithoutBlurringAgain() {
        TestFrame frame = ball(Panoramas.of("hdr", Panoramas::compass), MIRROR);
        stage.renderer.render(frame);
        int loading = stage.renderer.drawCalls();
        stage.renderer.render(frame);
        int steady = stage.renderer.drawCalls();
        frame.graphics.setEnvironment(
                frame.graphics.environment().withStrength(0.5f).withRotation(TestFrame.RIGHT_ANGLE));

        // A quarter turn counter-clockwise brings -X round to +Z.
        stage.draw(frame).shows(0, 0, new Color(0.05f, 0.2f, 0.2f));
        assertThat(stage.renderer.drawCalls()).isEqualTo(steady).isLessThan(loading);
    }

    @Test
    void occlusionDarkensIt() {
        Texture black = Panoramas.of("png", _ -> Color.BLACK);
        Material occluded = MATTE.withTexture(Material.Slot.OCCLUSION, black).withOcclusionStrength(0.5f);

        stage.draw(ball(Panoramas.of("hdr", _ -> Shapes.GREY), occluded)).shows(0, 0, Panoramas.grey(0.25f));
    }

    @ParameterizedTest
    @CsvSource({"'', 1, 4", "'', 0.42045, 2", "'\"lodGenerationScale\": 0.6,', 1, 3", "'', 0, 0"})
    void aBabylonFilesLevelIsItsScaleTimesTheLogOfTheLobesWidthInTexels(String scale, float roughness, int level) {
        String head = "'version': 2, 'imageType': 'image/png'";
        Texture file =
                Panoramas.texture(Panoramas.env(head, 32, scale, (each, _) -> Panoramas.grey(each == level ? 8 : 0)));
        Material dark = MIRROR.withBaseColor(Panoramas.grey(0.05f)).withRoughness(roughness);
        Picture one = stage.draw(lit(file).add(Mesh.of(Shapes.SQUARE, dark), at(0, 0, 0)));
        Picture all = stage.draw(
                lit(Panoramas.of("hdr", _ -> Panoramas.grey(8))).add(Mesh.of(Shapes.SQUARE, dark), at(0, 0, 0)));

        assertThat(one.red(0, 0)).isGreaterThan(80).isCloseTo(all.red(0, 0), within(4));
    }

    private static TestFrame ball(Texture light, Material material) {
        return lit(light).add(Mesh.of(Shapes.BALL, material), at(0, 0, -5).scale(5));
    }

    private static TestFrame lit(Texture light) {
        TestFrame frame = new TestFrame().litBy();
        frame.camera = frame.camera.orthographic(10, 100);
        frame.graphics.setEnvironment(Environment.NONE.withLight(light));
        return frame;
    }
}
