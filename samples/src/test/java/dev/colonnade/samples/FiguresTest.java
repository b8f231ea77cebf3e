package dev.colonnade.samples;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FiguresTest {
    private static final String CROWD =
            "crowd --entities 50 --headless --validate --size 160x90 --frames 3 --report - --screenshot";

    @TempDir
    Path folder;

    @Test
    void theOptionAndTheKeyShowTheFiguresAndLeaveTheResultAlone() throws IOException {
        Outcome.assumeRendering();
        Path file = folder.resolve("frame.png");
        JsonNode plain = Outcome.of(CROWD, file).json();
        int corner = brightnessAtThePanel(file);

        for (String option : List.of("--figures", "--press=F3@1-1")) {
            JsonNode shown = Outcome.of(CROWD, file, option).json();
            assertThat(shown.required("stateHash")).isEqualTo(plain.required("stateHash"));
            assertThat(shown.required("drawCalls").asInt())
                    .isEqualTo(plain.required("drawCalls").asInt() + 1);
            assertThat(brightnessAtThePanel(file)).isLessThan(corner);
        }
    }

    @Test
    void theOptionNeedsARenderer() {
        Outcome.of("crowd --figures --no-render").assertRefused(2, "--figures needs a renderer");
    }

    private static int brightnessAtThePanel(Path file) throws IOException {
        return ImageIO.read(file.toFile()).getRGB(40, 11) & 0xFF;
    }
}
