package dev.colonnade.samples;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HelloCubeTest {
    @Test
    void itIsAtMost25LinesOfGameCode() throws IOException {
        assertThat(Files.readAllLines(Path.of("src/main/java/dev/colonnade/samples/hello/HelloCube.java")))
                .filteredOn(line -> !line.isBlank() && !line.matches("(package|import) .*"))
                .hasSizeLessThanOrEqualTo(25);
    }

    @Test
    void theCubeIsLitAndSpins(@TempDir Path folder) throws IOException {
        Outcome.assumeRendering();

        BufferedImage first = picture(1, folder);
        BufferedImage later = picture(40, folder);

        int centre = later.getRGB(32, 32);
        assertThat(centre >> 16 & 0xFF).isGreaterThan(100).isGreaterThan(centre & 0xFF);
        assertThat(later.getRGB(0, 0) >> 16 & 0xFF).isLessThan(60);
        assertThat(later.getRGB(0, 0, 64, 64, null, 0, 64)).isNotEqualTo(first.getRGB(0, 0, 64, 64, null, 0, 64));
    }

    private static BufferedImage picture(int frames, Path folder) throws IOException {
        Path file = folder.resolve(frames + ".png");
        Outcome outcome =
                Outcome.of("hello-cube --headless --validate --size 64x64 --frames " + frames + " --screenshot", file);
        assertThat(outcome.status()).as(outcome.err()).isZero();
        return ImageIO.read(file.toFile());
    }
}
