package dev.colonnade.vulkan.internal;

import static dev.colonnade.render.PostProcessing.NONE;
import static dev.colonnade.vulkan.internal.EffectFrames.*;
import static dev.colonnade.vulkan.internal.Shapes.*;
import static dev.colonnade.vulkan.internal.TestFrame.at;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.render.Camera;
import dev.colonnade.render.Outline;
import dev.colonnade.render.PostProcessing;
import dev.colonnade.render.ScreenPass;
import dev.colonnade.render.View;
import dev.colonnade.render.internal.frame.OutlineMark;
import java.util.stream.Stream;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class AllEffectsTest {
    static final PostProcessing EVERYTHING = PostProcessing.NONE
            .withExposure(1.5f)
            .withToneMapping(PostProcessing.ToneMapping.ACES)
            .withBloom(PostProcessing.Bloom.DEFAULTS)
            .withSsao(PostProcessing.Ssao.DEFAULTS)
            .withChromaticAberration(PostProcessing.ChromaticAberration.DEFAULTS)
            .withGrain(new PostProcessing.Grain(10, true))
            .withVignette(PostProcessing.Vignette.DEFAULTS)
            .withSharpen(PostProcessing.Sharpen.DEFAULTS)
            .withVolumetric(PostProcessing.Volumetric.DEFAULTS)
            .withPasses(Stream.of(ScreenPass.Stage.values())
                    .map(stage -> ScreenPassTest.pass(stage, "pixel.color"))
                    .toArray(ScreenPass[]::new));

    private final TestFrame frame =
            new TestFrame().add(square(GREY), at(0, 0, 0).scale(3)).with(new OutlineMark(1));

    @RegisterExtension
    static final Stage stage = new Stage();

    @Test
    void theyRepeatExactlyAndLeaveNothingBehind() {
        stage.renew();
        int[] plain = stage.draw(frame).all();
        long bytes = stage.bytesHeldFor(frame);
        int draws = stage.renderer.drawCalls();
        frame.outlines.add(Outline.DEFAULTS);
        int[] first = draw(stage, frame, EVERYTHING).all();

        assertThat(stage.bytesHeldFor(frame)).isGreaterThan(bytes);
        assertThat(stage.draw(frame).all()).isEqualTo(first).isNotEqualTo(plain);
        frame.outlines.clear();
        assertThat(draw(stage, frame, NONE).all()).isEqualTo(plain);
        assertThat(stage.renderer.drawCalls()).isEqualTo(draws);
        stage.bytesHeldFor(frame);
        assertThat(stage.bytesHeldFor(frame)).isCloseTo(bytes, within(4096L));
    }

    @Test
    void theyComeAndGoWithFramesInFlight() {
        frame.outlines.add(Outline.DEFAULTS);
        Picture first = draw(stage, frame, EVERYTHING);
        for (int i = 0; i < 6; i++) {
            frame.graphics.setPostProcessing(i % 2 == 0 ? NONE : EVERYTHING);
            frame.graphics.setSamples(i % 3 == 0 ? 4 : 1);
            stage.renderer.render(frame);
        }

        assertThat(stage.draw(frame).all()).isEqualTo(first.all());
    }

    @Test
    void theyWorkInViewsDownToOnePixel() {
        frame.outlines.add(Outline.DEFAULTS);

        Camera close = new Camera(new Vector3f(0, 0, 0.2f), new Quaternionf(), 0.5f, 0.1f, 10);
        for (float[] size : new float[][] {{1, 1}, {2, 1}, {1, 7}, {3, 3}}) {
            frame.views.clear();
            frame.views.add(View.inRegion(close, 0, 0, size[0] / Stage.SIZE, size[1] / Stage.SIZE)
                    .withPostProcessing(EVERYTHING));

            assertThat(stage.draw(frame).pixels().rgb(0, 0) >> 16)
                    .as("%s x %s", size[0], size[1])
                    .isBetween(160, 240);
        }
    }
}
