package dev.colonnade.vulkan.internal;

import static dev.colonnade.vulkan.internal.TestFrame.at;
import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Material;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.mesh.Texture;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextureTest {
    private static final int LEFT = 0xC04020;
    private static final int RIGHT = 0x2040C0;

    @RegisterExtension
    static final Stage stage = new Stage();

    @Test
    void theImagesTopLeftIsAtTheOriginAndItsSrgbValuesSurvive() throws IOException {
        stage.draw(frame(texture(encode("png", 2, LEFT, RIGHT, 0x108010, 0x808080), Texture.Wrap.CLAMP, false), 1))
                .shows(-2, 2, LEFT)
                .shows(2, 2, RIGHT)
                .shows(-2, -2, 0x108010)
                .shows(2, -2, 0x808080);
    }

    @Test
    void aJpegMultipliesTheBaseColour() throws IOException {
        Texture grey = texture(encode("jpg", 1, 0xBCBCBC), Texture.Wrap.REPEAT, true);
        Mesh mesh = Mesh.of(
                Shapes.SQUARE,
                Material.of(new Color(1, 0.5f, 0))
                        .withTexture(Material.Slot.BASE_COLOR, grey)
                        .withRoughness(1));
        stage.draw(new TestFrame().add(mesh, at(0, 0, 0))).shows(0, 0, new Color(0.5f, 0.25f, 0));
    }

    @ParameterizedTest
    @CsvSource({"REPEAT, 0xC04020, 0x2040C0", "MIRROR, 0x2040C0, 0xC04020", "CLAMP, 0x2040C0, 0x2040C0"})
    void theWrapDecidesWhatLiesBeyondTheEdge(Texture.Wrap wrap, int third, int fourth) throws IOException {
        stage.draw(frame(texture(encode("png", 2, LEFT, RIGHT), wrap, false), 2))
                .shows(-3, 0, LEFT)
                .shows(-1, 0, RIGHT)
                .shows(1, 0, third)
                .shows(3, 0, fourth);
    }

    @Test
    void smoothTexturesBlendTheirTexels() throws IOException {
        stage.draw(frame(texture(encode("png", 2, 0, 0xFFFFFF), Texture.Wrap.CLAMP, true), 1))
                .shows(0, 0, Shapes.GREY);
    }

    @Test
    void aFarAwayCheckerboardAveragesToHalfItsLight() throws IOException {
        int[] checks = IntStream.range(0, 64 * 64)
                .map(i -> (i + i / 64) % 2 * 0xFFFFFF)
                .toArray();
        Picture picture = stage.draw(frame(texture(encode("png", 64, checks), Texture.Wrap.REPEAT, false), 37));
        for (int x = -3; x <= 3; x++) {
            picture.shows(x, x / 2.0, Shapes.GREY);
        }
    }

    @Test
    void unusableImagesAreDrawnInMagentaWithOneWarningEach() throws IOException {
        byte[] png = encode("png", 2, LEFT, RIGHT);
        expectPlaceholder(new byte[0], "not a readable PNG or JPEG");
        expectPlaceholder(new byte[] {'n', 'o', 'p', 'e'}, "not a readable PNG or JPEG");
        expectPlaceholder(Arrays.copyOf(png, png.length - 24), "could not be decoded");
        expectPlaceholder(encode("png", 20_000, new int[20_000]), "20000x1 pixels, and the limit is");
    }

    @Test
    void moreTexturesThanAreStagedAtOnceAllArrive() throws IOException {
        int[] large = new int[2048 * 2048];
        Arrays.fill(large, LEFT);
        byte[] file = encode("png", 2048, large);
        TestFrame frame = new TestFrame();
        for (int x = -4; x <= 4; x += 2) {
            Material material = Material.of(Color.WHITE)
                    .withTexture(Material.Slot.BASE_COLOR, texture(file, Texture.Wrap.REPEAT, true))
                    .withRoughness(1);
            frame.add(Mesh.of(Shapes.SQUARE, material), at(x, 0, 0));
        }
        Picture picture = stage.draw(frame);
        for (int x = -4; x <= 4; x += 2) {
            picture.shows(x, 0, LEFT);
        }
    }

    @Test
    void aTextureIsKeptWhileAnyMeshListsItAndDroppedAfterwards() {
        // A broken image warns each time that it is uploaded, which shows when that happens.
        Texture texture = texture(new byte[1], Texture.Wrap.REPEAT, true);
        try (CapturedLog log = new CapturedLog()) {
            stage.renderer.render(frame(texture, 1));
            stage.renderer.render(frame(texture, 2));
            assertThat(log.messages()).hasSize(1);
            stage.renderer.render(new TestFrame());
            stage.renderer.render(frame(texture, 1));
            assertThat(log.messages()).hasSize(2);
        }
    }

    private void expectPlaceholder(byte[] file, String reason) {
        try (CapturedLog log = new CapturedLog()) {
            TestFrame frame = frame(texture(file, Texture.Wrap.REPEAT, true), 1);
            stage.renderer.render(frame);
            Picture picture = stage.draw(frame);
            assertThat(picture.red(0, 0)).isEqualTo(picture.blue(0, 0)).isGreaterThan(230);
            assertThat((picture.rgb(0, 0) >> 8) & 0xFF).isLessThan(40);
            assertThat(log.messages()).singleElement().asString().contains("WARNING", "art/it's {0}.png", reason);
        }
    }

    private static TestFrame frame(Texture texture, float repeats) {
        Material material = Material.of(Color.WHITE)
                .withTexture(Material.Slot.BASE_COLOR, texture)
                .withRoughness(1);
        return new TestFrame()
                .add(Mesh.of(Shapes.square(repeats), material), at(0, 0, 0).scale(4));
    }

    private static Texture texture(byte[] file, Texture.Wrap wrapU, boolean smooth) {
        return new Texture(
                "art/it's {0}.png", ByteBuffer.wrap(file), new Texture.Sampling(wrapU, Texture.Wrap.REPEAT, smooth));
    }

    private static byte[] encode(String format, int width, int... rgb) throws IOException {
        BufferedImage image = new BufferedImage(width, rgb.length / width, BufferedImage.TYPE_INT_RGB);
        image.setRGB(0, 0, width, image.getHeight(), rgb, 0, width);
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        ImageIO.write(image, format, file);
        return file.toByteArray();
    }
}
