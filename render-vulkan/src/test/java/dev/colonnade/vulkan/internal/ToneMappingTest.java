package dev.colonnade.vulkan.internal;

import static dev.colonnade.render.PostProcessing.NONE;
import static dev.colonnade.vulkan.internal.EffectFrames.*;
import static dev.colonnade.vulkan.internal.Shapes.*;
import static dev.colonnade.vulkan.internal.TestFrame.at;
import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.mesh.Color;
import dev.colonnade.render.Environment;
import dev.colonnade.render.PostProcessing;
import dev.colonnade.render.PostProcessing.ToneMapping;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class ToneMappingTest {
    @RegisterExtension
    static final Stage stage = new Stage();

    @Test
    void exposureMultipliesLightAndLeavesTheBackground() {
        TestFrame frame = new TestFrame().add(glowing(0.125f), at(0, 0, 0));
        frame.background = BLUE;

        draw(stage, frame, NONE.withExposure(4)).shows(0, 0, GREY).shows(3, 3, BLUE);
        draw(stage, frame, NONE.withExposure(0)).shows(0, 0, Color.BLACK).shows(3, 3, BLUE);
    }

    @Test
    void aSkyIsExposedAndGlowsOnlyIfItIsLight() {
        TestFrame frame = new TestFrame();
        frame.graphics.setEnvironment(Environment.NONE.withSky(Panoramas.of("png", _ -> BLUE)));
        PostProcessing glaring = NONE.withExposure(3).withBloom(new PostProcessing.Bloom(1, 0, 0.5f, 8));
        draw(stage, frame, glaring.withToneMapping(ToneMapping.ACES)).shows(0, 0, BLUE);

        frame.graphics.setEnvironment(Environment.NONE.withSky(Panoramas.of("hdr", _ -> BLUE)));
        draw(stage, frame, glaring.withExposure(0.25f)).shows(0, 0, new Color(0, 0, 0.25f));
    }

    @Test
    void aLowExposureLeavesNoBrightRimOnSmoothedEdges() {
        TestFrame frame = new TestFrame().add(glowing(500), at(0, 0, 0).rotateZ(0.3f));
        frame.graphics.setSamples(4);

        assertShade(reds(draw(stage, frame, NONE.withExposure(0.001f))).getMax(), 0.5);
    }

    @Test
    void eachCurveIsItsOwnRisesFromBlackAndKeepsMidGreyAndTheBackground() {
        float[] lights = {0, 0.03f, 0.18f, 0.6f, 1, 3, 60_000};
        TestFrame frame = new TestFrame();
        frame.background = GREY;
        for (int i = 0; i < lights.length; i++) {
            frame.add(glowing(lights[i]), at(i - 3, 0, 0).scale(0.4f));
        }
        List<int[]> curves = new ArrayList<>();
        for (ToneMapping curve : ToneMapping.values()) {
            Picture picture = draw(stage, frame, NONE.withToneMapping(curve)).shows(0, 3, GREY);
            int[] shades = IntStream.range(0, lights.length)
                    .map(i -> picture.red(i - 3, 0))
                    .toArray();

            assertThat(shades)
                    .as("%s", curve)
                    .isSorted()
                    .doesNotHaveDuplicates()
                    .startsWith(0)
                    .endsWith(255);
            assertThat(shades[2]).as("mid-grey of %s", curve).isBetween(Picture.srgb(0.16), Picture.srgb(0.24));
            assertThat(curves)
                    .as("curves before %s", curve)
                    .allMatch(other ->
                            IntStream.range(0, lights.length).anyMatch(i -> Math.abs(other[i] - shades[i]) > 4));
            curves.add(shades);
        }
    }
}
