package dev.colonnade.samples;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShowCollidersTest {
    private static final int BODY_GREEN = 0xFF00FF00;
    private static final int SCENERY_BLUE = 0xFF00AAFF;

    @TempDir
    Path folder;

    @Test
    void theOptionDrawsTheArenasCollidersAndLeavesItsResultAlone() throws IOException {
        Outcome.assumeRendering();
        Path plain = folder.resolve("plain.png");
        Path shown = folder.resolve("shown.png");
        Files.copy(Path.of("assets/arena.glb"), folder.resolve("arena.glb"));
        Path level = Files.writeString(folder.resolve("arena.yaml"), "{name: Arena, scene: arena.glb, physics: true}");
        String play = "play --headless --validate --size 320x180 --frames 5 --report - --screenshot";

        assertThat(Outcome.of(play, shown, "--show-colliders", level).json().required("stateHash"))
                .isEqualTo(Outcome.of(play, plain, level).json().required("stateHash"));
        assertThat(colorsIn(shown)).contains(BODY_GREEN, SCENERY_BLUE);
        assertThat(colorsIn(plain)).doesNotContain(BODY_GREEN, SCENERY_BLUE);
    }

    private static int[] colorsIn(Path file) throws IOException {
        BufferedImage picture = ImageIO.read(file.toFile());
        int width = picture.getWidth();
        return IntStream.of(picture.getRGB(0, 0, width, picture.getHeight(), null, 0, width))
                .distinct()
                .toArray();
    }
}
