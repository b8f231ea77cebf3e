package dev.colonnade.vulkan.internal;

import static dev.colonnade.render.PostProcessing.NONE;
import static dev.colonnade.vulkan.internal.EffectFrames.*;
import static dev.colonnade.vulkan.internal.Shapes.*;
import static dev.colonnade.vulkan.internal.TestFrame.at;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.mesh.Color;
import dev.colonnade.render.Clustering;
import dev.colonnade.render.Light;
import dev.colonnade.render.PostProcessing.Volumetric;
import dev.colonnade.render.Shadows;
import java.util.IntSummaryStatistics;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HazeTest {
    private final TestFrame frame = wall(0);

    @RegisterExtension
    static final Stage stage = new Stage();

    @ParameterizedTest
    @CsvSource({"false, 1", "true, 4"})
    void extinctionDimsByDistanceAndScatteringAddsTheLightAround(boolean orthographic, int samples) {
        setView(frame, orthographic, samples);
        frame.add(glowing(0.5f, 0, 0), at(0, 0, 2));

        assertShade(haze(0.2f, 0).red(0, 0), 0.5 * Math.exp(-0.2 * 3));
        assertShade(haze(0.2f, 0.1f).blue(0, 0), 0.5 * (1 - Math.exp(-0.2 * 3)));
        assertShade(haze(0, 0.1f).blue(0, 0), 0.3);
    }

    @Test
    void theBackgroundIsSeenThroughAHundredMetresAndLeavesNoFringe() {
        TestFrame open = new TestFrame().add(glowing(0), at(0, 0, 0));
        open.background = BLUE;
        Picture picture = draw(stage, open, NONE.withVolumetric(new Volumetric(0.01f, 0.005f)));

        double haze = 0.5 * (1 - Math.exp(-1));
        Color far = new Color((float) haze, (float) haze, (float) (haze + 0.5 * Math.exp(-1)));
        picture.shows(4, 4, far).shows(1.1, 0, far).shows(-1.1, 0, far);
        assertThat(picture.red(0.9, 0)).isCloseTo(picture.red(0, 0), within(2));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aRoofCutsAShaftOutOfSunlight(boolean orthographic) {
        setView(frame, orthographic, 1);
        frame.litBy(Light.directional(new Vector3f(0, -1, 0), Color.WHITE, 2));
        frame.add(square(GREY), at(-10, 8, 0).rotateX(-TestFrame.RIGHT_ANGLE).scale(10));
        Picture even = haze(0, 0.1f);
        frame.graphics.setShadows(Shadows.CASCADED
                .withCascades(2)
                .withDistance(20)
                .withMapSize(256)
                .withSpotLights(0));
        Picture shaft = haze(0, 0.1f);

        assertThat(even.red(-3, 0)).isGreaterThan(100);
        assertThat(shaft.red(3, 0)).isCloseTo(even.red(3, 0), within(4));
        assertThat(shaft.red(-3, 0)).isLessThan(even.red(-3, 0) / 3);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aSpotLightShowsItsConeAndAPointLightAGlowWithinItsRange(boolean clustered) {
        setView(frame, true, 1);
        frame.graphics.setClustering(clustered ? Clustering.DEFAULTS : null);
        frame.litBy(
                Light.spot(new Vector3f(-2.5f, 4, 2), new Vector3f(0, -1, 0), Color.WHITE, 60, 20, 0.6f)
                        .withInnerAngle(0.4f),
                Light.point(new Vector3f(3, 0, 2), Color.WHITE, 3, 1.5f));
        assertThat(stage.draw(frame).covered()).isZero();
        Picture picture = haze(0, 0.1f).shows(-4, 2, 0).shows(-2.5, 4.8, 0).shows(3, 2.2, 0);

        assertThat(picture.red(-2.5, 2)).isGreaterThan(picture.red(-2.5, -2) + 20);
        assertThat(picture.red(-2.5, -2)).isGreaterThan(60);
        assertThat(picture.red(3, 0.3)).isGreaterThan(picture.red(3, 1) + 50);
    }

    @Test
    void aSmoothedSilhouetteHasNoRim() {
        TestFrame open =
                new TestFrame().add(glowing(0.5f), at(0, 0, 0).rotateZ(0.1f).scale(3));
        open.graphics.setSamples(4);
        Picture picture = draw(stage, open, NONE.withVolumetric(Volumetric.DEFAULTS));

        IntSummaryStatistics alongEdge = IntStream.range(0, 40 * 12)
                .map(i -> picture.red(-2 + i % 40 / 10.0, 2.4 + (i - i % 40) / 400.0))
                .summaryStatistics();
        assertThat(alongEdge.getMin()).isCloseTo(picture.red(0, 0), within(3));
        assertThat(alongEdge.getMax()).isCloseTo(picture.red(0, 4.5), within(3));
    }

    @Test
    void aSurfaceHidesTheGlowBehindIt() {
        frame.litBy(Light.point(new Vector3f(0, 0, -2), Color.WHITE, 10, 1.9f));

        assertThat(haze(0, 0.1f).covered()).isZero();
    }

    private Picture haze(float extinction, float scattering) {
        return draw(stage, frame, NONE.withVolumetric(new Volumetric(extinction, scattering)));
    }
}
