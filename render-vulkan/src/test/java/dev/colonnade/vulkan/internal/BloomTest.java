package dev.colonnade.vulkan.internal;

import static dev.colonnade.render.PostProcessing.NONE;
import static dev.colonnade.vulkan.internal.EffectFrames.*;
import static dev.colonnade.vulkan.internal.Shapes.*;
import static dev.colonnade.vulkan.internal.TestFrame.at;
import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.mesh.Color;
import dev.colonnade.render.PostProcessing.Bloom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class BloomTest {
    private final TestFrame frame = new TestFrame().add(glowing(4), at(0, 0, 0).scale(0.5f));

    @RegisterExtension
    static final Stage stage = new Stage();

    @Test
    void aBrightSurfaceHasARoundHaloThatGrowsWithTheWeight() {
        assertThat(stage.draw(frame).red(1.5, 0)).isZero();
        int faint = bloom(0.15f, 0.9f, 0.5f, 64).red(1.5, 0);
        Picture strong = bloom(0.8f, 0.9f, 0.5f, 64);

        assertThat(faint).isGreaterThan(20);
        assertThat(strong.red(1.5, 0)).isGreaterThan(faint + 30);
        assertThat(new int[] {strong.red(-1.5, 0), strong.red(0, 1.5), strong.red(0.9, -1.2)})
                .satisfies(others ->
                        assertThat(IntStream.of(others)).allMatch(red -> Math.abs(red - strong.red(1.5, 0)) <= 3));
    }

    @Test
    void onlyLightThatIsAboveTheThresholdOnceExposedGlows() {
        assertThat(bloom(1, 4.1f, 0.5f, 64).red(1, 0)).isZero();
        frame.graphics.setPostProcessing(frame.graphics.postProcessing().withExposure(2));
        assertThat(stage.draw(frame).red(1, 0)).isGreaterThan(100);
    }

    @Test
    void theKernelIsTheWidthOfTheBlur() {
        Picture narrow = bloom(1, 1, 0.5f, 32);
        assertThat(narrow.red(1.4, 0)).isGreaterThan(20);
        assertThat(narrow.red(2.6, 0)).isZero();
        assertThat(bloom(1, 1, 0.5f, 128).red(3.5, 0)).isGreaterThan(10);
    }

    @Test
    void aLowScaleIsBlurrierAndHasNoBlocks() {
        assertThat(bloom(1, 1, 1, 4).red(1.5, 0)).isZero();
        Picture coarse = bloom(1, 1, 0.1f, 4);

        int[] slope =
                IntStream.range(8, 17).map(pixel -> coarse.red(pixel / 10.0, 0)).toArray();
        assertThat(IntStream.range(1, slope.length).map(i -> slope[i - 1] - slope[i]))
                .allMatch(fall -> fall > 3 && fall < 30);
    }

    @Test
    void aBlindingSpeckDoesNotFlare() {
        TestFrame speck = new TestFrame().add(glowing(60_000), at(0, 0, 0).scale(0.04f));

        assertThat(draw(stage, speck, NONE.withBloom(Bloom.DEFAULTS)).red(0.5, 0))
                .isBetween(1, 30);
    }

    @Test
    void theBackgroundIsLightenedByAGlowAndHasNoneOfItsOwn() {
        frame.background = new Color(0.2f, 0.2f, 0.7f);
        Picture picture = bloom(1, 0.1f, 0.5f, 32).shows(4, 4, frame.background);

        assertThat(picture.red(0.8, 0)).isGreaterThan(picture.red(4, 4) + 40);
        assertThat(picture.blue(0.8, 0)).isBetween(picture.blue(4, 4) + 5, 254);
    }

    private Picture bloom(float weight, float threshold, float scale, int kernel) {
        return draw(stage, frame, NONE.withBloom(new Bloom(weight, threshold, scale, kernel)));
    }
}
