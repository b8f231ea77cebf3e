package dev.colonnade.vulkan.internal;

import static dev.colonnade.vulkan.internal.TestFrame.at;
import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Material;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.mesh.Texture;
import dev.colonnade.render.Camera;
import dev.colonnade.render.Environment;
import dev.colonnade.render.View;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SkyTest {
    @RegisterExtension
    static final Stage stage = new Stage();

    @ParameterizedTest
    @ValueSource(strings = {"hdr", "env", "png", "painted"})
    void itShowsEachDirectionWhereThatLiesWithNoSeam(String format) {
        TestFrame frame = under(Panoramas.of(format, Panoramas::compass));
        for (int turn = 0; turn < 6; turn++) {
            Quaternionf facing = turn < 4
                    ? new Quaternionf().rotateY(turn * TestFrame.RIGHT_ANGLE)
                    : new Quaternionf().rotateX((2 * turn - 9) * TestFrame.RIGHT_ANGLE);
            frame.camera = new Camera(new Vector3f(), facing, TestFrame.RIGHT_ANGLE, 0.1f, 100);
            Picture picture = stage.draw(frame);

            for (double x : new double[] {-4, -0.1, 0, 0.1, 4}) {
                for (int y = -4; y <= 4; y += 4) {
                    picture.shows(x, y, Panoramas.compass(facing.transform(new Vector3f((float) x, y, -5))));
                }
            }
        }
    }

    @Test
    void itTurnsAndHasNoPartInTheLightOrItsStrength() {
        TestFrame frame =
                under(Panoramas.of("hdr", Panoramas::compass)).litBy().add(Shapes.square(Shapes.RED), at(3, 0, 0));
        frame.graphics.setEnvironment(
                frame.graphics.environment().withRotation(TestFrame.RIGHT_ANGLE).withStrength(0));

        stage.draw(frame).shows(0, 0, Panoramas.compass(new Vector3f(1, 0, 0))).shows(3, 0, 0);
    }

    @Test
    void itKeepsDetailThatIsFinerThanTheLightsResolution() {
        TestFrame frame = new TestFrame();
        Texture stripe = Panoramas.texture(Panoramas.hdr(1024, d -> Math.abs(d.x) < 0.006f ? Shapes.RED : Shapes.BLUE));
        frame.graphics.setEnvironment(Environment.NONE
                .withLight(stripe)
                .withResolution(4)
                .withSky(stripe)
                .withSkySize(1000));
        frame.camera = new Camera(new Vector3f(), new Quaternionf(), 0.1f, 0.1f, 100);

        stage.draw(frame).shows(0, 0, Shapes.RED).shows(1.2, 0, Shapes.BLUE);
    }

    @Test
    void lightIsToneMappedAndAPicturesColoursAreShownAsTheyAre() {
        assertThat(stage.draw(under(Panoramas.of("jpg", _ -> Color.WHITE))).red(0, 0))
                .isEqualTo(255);
        int white = stage.draw(under(Panoramas.of("hdr", _ -> Color.WHITE))).red(0, 0);
        assertThat(white).isBetween(200, 250);
        assertThat(stage.draw(under(Panoramas.of("env", _ -> Panoramas.grey(4))))
                        .red(0, 0))
                .isGreaterThan(white);
    }

    @ParameterizedTest
    @CsvSource({"false, 1", "false, 4", "true, 1"})
    void itsSphereHidesWhatIsBeyondIt(boolean orthographic, int samples) {
        Texture sky = Panoramas.of("png", _ -> Shapes.BLUE);
        Material glass = Material.of(Shapes.RED).withAlpha(Material.AlphaMode.BLEND, 1);
        TestFrame frame = under(sky)
                .add(Shapes.square(Shapes.RED), at(0, 0, 0))
                .add(Shapes.square(Shapes.RED), at(4, 0, 0))
                .add(Mesh.of(Shapes.SQUARE, glass), at(-4, 0, 0));
        frame.graphics.setSamples(samples);
        frame.camera = orthographic ? frame.camera.orthographic(10, 100) : frame.camera;
        stage.draw(frame).shows(0, 0, Shapes.RED).shows(4, 0, Shapes.RED).shows(-4, 0, Shapes.RED);

        frame.graphics.setEnvironment(
                Environment.NONE.withResolution(1).withSky(sky).withSkySize(11));
        stage.draw(frame).shows(0, 0, Shapes.RED).shows(4, 0, Shapes.BLUE).shows(-4, 0, Shapes.BLUE);
    }

    @Test
    void anOrthographicViewInACornerSeesItThroughALens() {
        TestFrame frame = under(Panoramas.of("png", Panoramas::compass));
        Camera backwards = new Camera(new Vector3f(), new Quaternionf().rotateY((float) Math.PI), 1, 0.1f, 100);
        frame.views.add(View.inRegion(backwards.orthographic(3, 100), 0, 0, 0.5f, 0.5f));

        stage.draw(frame)
                .shows(-2.5, 2.5, Panoramas.compass(new Vector3f(0, 0, 1)))
                .shows(-2.5, 4.5, Panoramas.compass(new Vector3f(0, 0.8f * (float) Math.tan(Math.PI / 6), 1)))
                .shows(2, -2, Panoramas.compass(new Vector3f(2, -2, -5)));
    }

    private static TestFrame under(Texture sky) {
        TestFrame frame = new TestFrame();
        frame.graphics.setEnvironment(Environment.NONE.withSky(sky));
        return frame;
    }
}
