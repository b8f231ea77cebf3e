package dev.colonnade.vulkan.internal;

import static dev.colonnade.render.PostProcessing.NONE;
import static dev.colonnade.vulkan.internal.EffectFrames.*;
import static dev.colonnade.vulkan.internal.Shapes.*;
import static dev.colonnade.vulkan.internal.TestFrame.at;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.render.Environment;
import dev.colonnade.render.Fog;
import dev.colonnade.render.PostProcessing.Ssao;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SsaoTest {
    private static final int UNSHADED = Picture.srgb(0.5);

    private final TestFrame frame = new TestFrame();

    @RegisterExtension
    static final Stage stage = new Stage();

    @ParameterizedTest
    @CsvSource({"false, 1", "false, 4", "true, 1", "true, 4"})
    void aCornerIsShadedAsFarAsTheRadiusAndByTheStrength(boolean orthographic, int samples) {
        setView(frame, orthographic, samples);
        addCorner();

        assertThat(stage.draw(frame).red(0.2, 0)).isCloseTo(UNSHADED, within(1));
        Picture near = ssao(1, 16, 1).shows(2, 0, GREY);
        assertThat(near.red(0.2, 0)).isBetween(UNSHADED - 70, UNSHADED - 15);
        assertThat(ssao(1, 16, 2).red(0.2, 0)).isLessThan(near.red(0.2, 0) - 10);
        assertThat(ssao(4, 16, 1).red(1, 0)).isLessThan(near.red(1, 0) - 10);
    }

    @Test
    void moreSamplesComeNearerToTheTrueShade() {
        addCorner();
        int[] truth = ssao(2, 256, 1).all();

        assertThat(errorOf(ssao(2, 32, 1), truth)).isLessThan(errorOf(ssao(2, 2, 1), truth) / 2);
    }

    @ParameterizedTest
    @CsvSource({"false, 1", "false, 4", "true, 4"})
    void flatSurfacesAndWhatLiesFarBehindThemAreNotShaded(boolean orthographic, int samples) {
        setView(frame, orthographic, samples);
        frame.background = BLUE;
        frame.add(glowing(0.5f), at(0, -3, 0).rotateX(-1.4f).rotateY(0.05f).scale(orthographic ? 4 : 60));
        frame.add(glowing(0.5f), at(-1, 0.5f, 3).rotateZ(0.4f).scale(0.3f));
        frame.add(glowing(0.5f), at(-3, 3, -1).scale(1.5f));

        stage.draw(frame).looksLike(ssao(1, 16, 2));
    }

    @Test
    void theSphereOfASkyIsNotShaded() {
        frame.graphics.setEnvironment(Environment.NONE.withSky(Panoramas.of("png", _ -> BLUE)));
        frame.add(glowing(0.5f), at(0, 0, 0));

        stage.draw(frame).looksLike(ssao(8, 16, 2));
    }

    @Test
    void fogHidesTheShade() {
        addCorner();
        frame.graphics.setFog(new Fog.Linear(GREY, 0, 1));

        ssao(1, 16, 2).shows(0.2, 0, GREY);
    }

    /** Two walls that meet at a right angle along x = 0. */
    private void addCorner() {
        frame.add(glowing(0.5f), at(0, 0, 0).rotateY(TestFrame.RIGHT_ANGLE / 2).scale(6));
        frame.add(glowing(0.5f), at(0, 0, 0).rotateY(-TestFrame.RIGHT_ANGLE / 2).scale(6));
    }

    private Picture ssao(float radius, int samples, float strength) {
        return draw(stage, frame, NONE.withSsao(new Ssao(radius, samples, strength)));
    }

    private static int errorOf(Picture picture, int[] truth) {
        int[] all = picture.all();
        return IntStream.range(0, all.length)
                .map(i -> Math.abs((all[i] >> 16) - (truth[i] >> 16)))
                .sum();
    }
}
