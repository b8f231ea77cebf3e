package dev.colonnade.vulkan.internal;

import static dev.colonnade.render.PostProcessing.NONE;
import static dev.colonnade.vulkan.internal.EffectFrames.*;
import static dev.colonnade.vulkan.internal.Shapes.*;
import static dev.colonnade.vulkan.internal.TestFrame.at;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.colonnade.mesh.Color;
import dev.colonnade.render.PostProcessing.ChromaticAberration;
import dev.colonnade.render.PostProcessing.Grain;
import dev.colonnade.render.PostProcessing.Sharpen;
import dev.colonnade.render.PostProcessing.Vignette;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LensTest {
    private final TestFrame wall = wall(0.25f);

    @RegisterExtension
    static final Stage stage = new Stage();

    @Test
    void redAndBluePartByTheAmountAtTheCornerAndNotAtTheMiddle() {
        TestFrame frame = new TestFrame().add(glowing(0.5f), at(0, 0, 0).scale(2.5f));

        // Half way to the corner they are 10 pixels apart along the diagonal, so each moves 3.5 along an axis.
        draw(stage, frame, NONE.withChromaticAberration(new ChromaticAberration(20)))
                .shows(0, 0, GREY)
                .shows(2.7, 2.7, RED)
                .shows(-2.3, 2.3, new Color(0.5f, 0.5f, 0))
                .shows(2, -2, GREY)
                .shows(3.1, 3.1, Color.BLACK);
        draw(stage, frame, NONE.withChromaticAberration(new ChromaticAberration(2)))
                .shows(2.7, 2.7, Color.BLACK);
    }

    @ParameterizedTest
    @ValueSource(ints = {10, 40})
    void grainMovesMiddleTonesByItsIntensityEitherWay(int intensity) {
        IntSummaryStatistics reds = reds(draw(stage, wall, NONE.withGrain(new Grain(intensity, false))));

        assertThat(reds.getAverage()).isCloseTo(Picture.srgb(0.25), within(1.5));
        assertThat(reds.getMax() - reds.getMin()).isCloseTo(2 * intensity, withinPercentage(15));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void grainFollowsTheGamesTimeOnlyIfItIsAnimated(boolean animated) {
        int[] first = draw(stage, wall, NONE.withGrain(new Grain(30, animated))).all();
        wall.seconds = 1 / 60.0;
        assertThat(Arrays.equals(stage.draw(wall).all(), first)).isEqualTo(!animated);
        wall.seconds = 0;
        assertThat(stage.draw(wall).all()).isEqualTo(first);
    }

    @Test
    void aVignetteIsRoundAndDarkensByItsWeight() {
        Picture light = vignette(1.5f, 0, Color.BLACK);
        Picture heavy = vignette(4, 0, Color.BLACK);

        assertShade(heavy.red(0, 0), 0.25);
        assertShade(light.red(4.95, 4.95), 0.25 * Math.pow(1 + 2 * Math.pow(Math.tan(0.25), 2), -3));
        assertThat(heavy.red(4.95, 4.95)).isLessThan(light.red(4.95, 4.95) - 20);
        assertThat(heavy.red(3, 4)).isCloseTo(heavy.red(-4.99, 0), within(2));
    }

    @Test
    void aVignetteStretchesSidewaysAndTakesItsColour() {
        Picture oval = vignette(4, 1, Color.BLACK);
        assertThat(oval.red(4.5, 0)).isGreaterThan(oval.red(0, 4.5) + 15);

        Picture red = vignette(4, 0, new Color(1, 0, 0));
        assertShade(red.red(4.5, 4.5), 0.25);
        assertThat(red.blue(4.5, 4.5)).isLessThan(red.red(4.5, 4.5) - 30);
    }

    @Test
    void sharpeningAddsContrastAtEdgesAlone() {
        wall.add(glowing(0.5f), at(5, 0, 0.001f).scale(4.95f));
        Picture mild = draw(stage, wall, NONE.withSharpen(new Sharpen(0.3f, 1)));
        Picture strong = draw(stage, wall, NONE.withSharpen(new Sharpen(1, 1))).shows(2, 0, GREY);

        assertThat(mild.red(0.1, 0)).isBetween(Picture.srgb(0.5) + 10, strong.red(0.1, 0) - 20);
        assertThat(mild.red(0, 0)).isBetween(strong.red(0, 0) + 20, Picture.srgb(0.25) - 10);
    }

    @Test
    void aLowSharpenColourGreysEdgesAlone() {
        TestFrame frame = new TestFrame().add(glowing(0.5f, 0, 0), at(5, 0, 0).scale(4.95f));

        assertThat(draw(stage, frame, NONE.withSharpen(new Sharpen(0.3f, 1))).blue(0.1, 0))
                .isZero();
        Picture grey =
                draw(stage, frame, NONE.withSharpen(new Sharpen(0.3f, 0))).shows(2, 0, RED);
        assertThat(grey.blue(0.1, 0)).isPositive().isCloseTo(grey.red(0.1, 0), within(2));
    }

    private Picture vignette(float weight, float stretch, Color color) {
        return draw(stage, wall, NONE.withVignette(new Vignette(weight, stretch, color)));
    }
}
