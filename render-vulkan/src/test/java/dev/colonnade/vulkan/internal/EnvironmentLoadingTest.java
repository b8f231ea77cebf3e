package dev.colonnade.vulkan.internal;

import static dev.colonnade.vulkan.internal.TestFrame.at;
import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.mesh.Color;
import dev.colonnade.mesh.Texture;
import dev.colonnade.render.Environment;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.extension.RegisterExtension;

class EnvironmentLoadingTest {
    @RegisterExtension
    final Stage stage = new Stage();

    private final TestFrame frame = new TestFrame().litBy().add(Shapes.square(Color.WHITE), at(0, 0, 0));

    @Test
    void aPaintedImageIsFollowed() {
        Texture painted = Panoramas.of("painted", _ -> Shapes.RED);
        frame.graphics.setEnvironment(Environment.of(painted));
        stage.draw(frame).shows(0, 0, Shapes.RED).shows(3, 3, Shapes.RED);

        Panoramas.paint(painted, _ -> Shapes.GREEN);
        stage.draw(frame).shows(0, 0, Shapes.GREEN).shows(3, 3, Shapes.GREEN);
    }

    @Test
    void replacingOrRemovingItFreesItsMemory() {
        long without = stage.bytesHeldFor(frame);
        frame.graphics.setEnvironment(Environment.of(Panoramas.of("hdr", _ -> Shapes.RED)));
        long with = stage.bytesHeldFor(frame);
        for (String format : List.of("env", "png", "hdr")) {
            frame.graphics.setEnvironment(Environment.of(Panoramas.of(format, _ -> Shapes.GREEN)));
            stage.draw(frame).shows(0, 0, Shapes.GREEN).shows(3, 3, Shapes.GREEN);
        }
        assertThat(stage.bytesHeldFor(frame)).isEqualTo(with).isGreaterThan(without + 200_000);

        frame.graphics.setEnvironment(Environment.NONE);
        assertThat(stage.bytesHeldFor(frame)).isEqualTo(without);
        assertThat(stage.draw(frame).covered()).isZero();
    }

    @Test
    @EnabledIfSystemProperty(named = "colonnade.corpus", matches = ".+")
    void aPhotographedPanoramaLightsTheSceneUnlessItIsCutShort() throws IOException {
        byte[] file =
                Files.readAllBytes(Path.of(System.getProperty("colonnade.corpus"), "env/spiaggia_di_mondello_1k.hdr"));
        frame.graphics.setEnvironment(Environment.NONE
                .withLight(Panoramas.texture(file))
                .withResolution(32)
                .withSky(Panoramas.texture(file))
                .withSkySize(1000));
        Picture picture = stage.draw(frame);

        assertThat(picture.red(0, 0)).isGreaterThan(100);
        assertThat(picture.blue(0, 4.5)).isGreaterThan(picture.red(0, 4.5));
        expectWarning(Arrays.copyOf(file, file.length - 1), "ends before its last row");
    }

    @Test
    void damagedPanoramasWarnOnceAndGiveAMagentaSkyAndNoLight() {
        byte[] hdr = Panoramas.hdr(16, _ -> Shapes.GREY);
        String header = "#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n";

        expectWarning(new byte[0], "not a readable PNG or JPEG");
        expectWarning(Arrays.copyOf(hdr, hdr.length - 9), "ends before its last row");
        expectWarning(Panoramas.ascii(header + "-Y 9 +X 99999\n"), "99999x9 pixels, and the limit is");
        expectWarning(Panoramas.ascii(header + "-Y 0 +X 4\n"), "4x0 pixels");
        expectWarning(Panoramas.ascii(header + "+X 4 -Y 4\n"), "-Y rows +X columns");
        expectWarning(Panoramas.ascii(header.replace("rgbe", "xyze") + "-Y 1 +X 1\nabcd"), "its colours are XYZ");
        expectWarning(Panoramas.ascii(header + "-Y 1 +X 8\n\2\2\0\10\11"), "a run in row 0");
        expectWarning(Texture.ofView("art/sky", 4, 4), "the picture of a view");
    }

    @Test
    void damagedBabylonFilesDoTheSame() {
        byte[] whole = env("'version': 1", 4);
        String text = new String(whole, StandardCharsets.ISO_8859_1);

        expectWarning(env("'version': 2, 'imageType': 'image/webp'", 4), "image/webp, and only PNG faces are read");
        expectWarning(env("'version': 3", 4), "its version is 3");
        expectWarning(env("'version' 1", 4), "is not JSON");
        expectWarning(env("'version': 1", 3), "not a power of two");
        expectWarning(Arrays.copyOf(whole, 20), "its manifest has no end");
        expectWarning(Arrays.copyOf(whole, whole.length - 1), "specular.mipmaps[17] is damaged: it lies outside");
        expectWarning(
                text.replace("h\": 4", "h\": 8").getBytes(StandardCharsets.ISO_8859_1),
                "lists 18 images, and its width needs 24");
        expectWarning(text.replace("h\": 4", "h\": 65536").getBytes(StandardCharsets.ISO_8859_1), "the limit is 4096");
    }

    private static byte[] env(String head, int width) {
        return Panoramas.env(head, width, "", (_, _) -> Shapes.GREY);
    }

    private void expectWarning(byte[] file, String reason) {
        expectWarning(Panoramas.texture(file), reason);
    }

    private void expectWarning(Texture image, String reason) {
        try (CapturedLog log = new CapturedLog()) {
            frame.graphics.setEnvironment(Environment.of(image));
            stage.renderer.render(frame);

            stage.draw(frame).shows(0, 0, 0).shows(3, 3, 0xFF00FF);
            assertThat(log.messages()).singleElement().asString().contains("WARNING", "art/sky", reason);
        }
    }
}
