package dev.colonnade.vulkan.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Material;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.render.PostProcessing;
import java.util.Arrays;
import java.util.IntSummaryStatistics;

/** Scenes and measures for the tests of effects. */
final class EffectFrames {
    private EffectFrames() {}

    /** A square that gives exactly this light, however bright. */
    static Mesh glowing(float red, float green, float blue) {
        return Mesh.of(
                Shapes.SQUARE, Material.of(Color.BLACK).withUnlit(true).withEmissive(new Color(red, green, blue)));
    }

    static Mesh glowing(float light) {
        return glowing(light, light, light);
    }

    /** A frame that is filled with one light. */
    static TestFrame wall(float light) {
        return new TestFrame().add(glowing(light), TestFrame.at(0, 0, 0).scale(50));
    }

    static Picture draw(Stage stage, TestFrame frame, PostProcessing effects) {
        frame.graphics.setPostProcessing(effects);
        return stage.draw(frame);
    }

    /** With parallel rays that see the same of the plane z = 0, or as it is. */
    static void setView(TestFrame frame, boolean orthographic, int samples) {
        frame.camera = orthographic ? frame.camera.orthographic(10, 100) : frame.camera;
        frame.graphics.setSamples(samples);
    }

    static IntSummaryStatistics reds(Picture picture) {
        return Arrays.stream(picture.all()).map(rgb -> rgb >> 16).summaryStatistics();
    }

    /** Matches an 8-bit value to a linear one. */
    static void assertShade(int shown, double linear) {
        assertThat(shown).isCloseTo(Picture.srgb(linear), within(2));
    }
}
