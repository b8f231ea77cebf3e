package dev.colonnade.vulkan.internal;

import static dev.colonnade.vulkan.internal.Shapes.GREY;
import static dev.colonnade.vulkan.internal.Shapes.RED;
import static dev.colonnade.vulkan.internal.Shapes.square;
import static dev.colonnade.vulkan.internal.TestFrame.at;
import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.mesh.Color;
import dev.colonnade.render.Camera;
import dev.colonnade.render.Lines;
import java.util.Arrays;
import org.joml.Matrix4x3f;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LinesTest {
    private static final Color YELLOW = new Color(1, 1, 0);

    private final TestFrame frame = new TestFrame();

    @RegisterExtension
    static final Stage stage = new Stage();

    @Test
    void eachLineHasItsExactColourWithNoLightAndNoToneMapping() {
        frame.litBy();
        line(-4, 0, 0, -1, 0, 0, Color.WHITE);
        line(0, 1, 0, 0, 4, 0, RED);
        line(1, 0, 0, 4, 0, 0, new Color(7, 0.25f, 0));

        stage.draw(frame)
                .shows(-2, 0, 0xFFFFFF)
                .shows(0, 2, RED)
                .shows(2, 0, new Color(1, 0.25f, 0))
                .shows(0, 0, Color.BLACK)
                .shows(0, -2, Color.BLACK);
    }

    @Test
    void whatASurfaceHidesOfALineIsFaint() {
        frame.add(square(GREY), at(0, 0, 0));
        line(-4, 0, -1, 4, 0, -1, YELLOW);

        stage.draw(frame)
                .shows(2, 0, YELLOW)
                .shows(0, 0, new Color(0.65f, 0.65f, 0.35f))
                .shows(0, 0.5, GREY);
    }

    @ParameterizedTest
    @CsvSource({"0, Infinity", "0.8, Infinity", "1.45, Infinity", "1.45, 20"})
    void linesThatLieOnASurfaceAreWholeAtAnySlant(float slant, float far) {
        frame.camera = new Camera(new Vector3f(0, 0, 5), new Quaternionf(), TestFrame.RIGHT_ANGLE, 0.1f, far);
        Matrix4x3f floor = at(0, -0.3f, 0).rotateZ(0.2f).rotateX(-slant).scale(4);
        for (float across = -0.8f; across < 0.9f; across += 0.4f) {
            frame.lines.add(
                    floor.transformPosition(new Vector3f(-0.8f, across, 0)),
                    floor.transformPosition(new Vector3f(0.8f, across + 0.1f, 0)),
                    YELLOW);
        }
        long alone = yellowPixels();
        frame.add(square(GREY), floor);

        assertThat(yellowPixels()).isEqualTo(alone).isGreaterThan(100);
    }

    @Test
    void aLineThatPassesTheCameraIsCutAtTheNearPlane() {
        line(1, 0, 0, 1, 0, 50, YELLOW);

        stage.draw(frame).shows(4, 0, YELLOW).shows(-1, 0, Color.BLACK).shows(0.5, 0, Color.BLACK);
    }

    @Test
    void linesCostOneDrawCallAndOnlyInTheFramesThatHaveThem() {
        frame.add(square(GREY), at(0, 0, 0));
        Picture plain = stage.draw(frame);
        int plainCalls = stage.renderer.drawCalls();
        line(-4, 0, 1, 4, 0, 1, YELLOW);
        line(0, -4, 1, 0, 4, 1, YELLOW);
        stage.draw(frame).shows(0, 0, YELLOW);
        assertThat(stage.renderer.drawCalls()).isEqualTo(plainCalls + 1);

        frame.lines.clear();

        assertThat(stage.draw(frame).all()).isEqualTo(plain.all());
        assertThat(stage.renderer.drawCalls()).isEqualTo(plainCalls);
    }

    @Test
    void theLastLineWithinTheLimitIsDrawn() {
        for (int i = 1; i < Lines.MAX_LINES; i++) {
            line(0, 0, 10, 1, 0, 10, RED);
        }
        line(-4, 0, 0, 4, 0, 0, YELLOW);

        stage.draw(frame).shows(2, 0, YELLOW);
    }

    private long yellowPixels() {
        return Arrays.stream(stage.draw(frame).all())
                .filter(rgb -> rgb == 0xFFFF00)
                .count();
    }

    private void line(float x, float y, float z, float toX, float toY, float toZ, Color color) {
        frame.lines.add(new Vector3f(x, y, z), new Vector3f(toX, toY, toZ), color);
    }
}
