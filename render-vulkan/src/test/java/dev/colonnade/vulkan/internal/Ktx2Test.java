package dev.colonnade.vulkan.internal;

import static dev.colonnade.vulkan.internal.TestFrame.at;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Material;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.mesh.Texture;
import dev.colonnade.vulkan.internal.asset.Ktx2Files;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class Ktx2Test {
    @RegisterExtension
    final Stage stage = new Stage();

    @ParameterizedTest
    @EnumSource
    void itsColoursAlphaAndOwnLevelsAreDrawn(Ktx2Files.Codec codec) {
        // Red, blue and clear quarters, and green in every smaller level.
        int[] quarters = {0xC04020FF, 0x2040C0FF, 0x80808000, 0x808080FF};
        byte[] file = Ktx2Files.write(
                codec, 16, 5, (level, i) -> level > 0 ? 0x20C040FF : quarters[i / 128 * 2 + i % 16 / 8]);
        Picture near = stage.draw(frame(file, 1));

        assertNear(near.rgb(-2, 2), 0xC04020);
        assertNear(near.rgb(2, 2), 0x2040C0);
        assertNear(near.rgb(2, -2), 0x808080);
        near.shows(-2, -2, 0);
        assertNear(stage.draw(frame(file, 37)).rgb(1, 1), 0x20C040);
    }

    @Test
    void aFileWithOneLevelIsGivenTheRest() {
        byte[] checks = Ktx2Files.write(Ktx2Files.Codec.UASTC, 16, 1, (_, i) -> (i + i / 16) % 2 == 0 ? 0xFF : -1);
        Picture picture = stage.draw(frame(checks, 37));

        for (int x = -3; x <= 3; x++) {
            picture.shows(x, x / 2.0, Shapes.GREY);
        }
    }

    @Test
    @EnabledIfSystemProperty(named = "colonnade.corpus", matches = ".+")
    void filesFromAnotherEncoderAreRead() throws IOException {
        Path folder = Path.of(System.getProperty("colonnade.corpus"), "extensions/StainedGlassLamp");
        for (String name : List.of("hardware_basecolor", "steel_occlusion-rough-metal")) {
            try (CapturedLog log = new CapturedLog()) {
                Picture picture =
                        stage.draw(frame(Files.readAllBytes(folder.resolve("StainedGlassLamp_" + name + ".ktx2")), 1));

                assertThat(Arrays.stream(picture.all()).distinct().count())
                        .as(name)
                        .isGreaterThan(10);
                assertThat(log.messages()).isEmpty();
            }
        }
    }

    /** The codecs lose a little. */
    private static void assertNear(int rgb, int expected) {
        for (int shift = 0; shift <= 16; shift += 8) {
            assertThat((rgb >> shift) & 0xFF).as("%06X", rgb).isCloseTo((expected >> shift) & 0xFF, within(8));
        }
    }

    private static TestFrame frame(byte[] file, float repeats) {
        Texture texture = new Texture("wall.ktx2", ByteBuffer.wrap(file), Texture.Sampling.DEFAULTS);
        Material material = Material.of(Color.WHITE)
                .withTexture(Material.Slot.BASE_COLOR, texture)
                .withRoughness(1)
                .withAlpha(Material.AlphaMode.MASK, 1);
        return new TestFrame()
                .add(Mesh.of(Shapes.square(repeats), material), at(0, 0, 0).scale(4));
    }
}
