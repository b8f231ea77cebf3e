package dev.colonnade.samples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PhysicsTest {
    private static final String TOWERS = "physics --no-render --report - --entities 500 --frames ";
    private static final Path ARENA = Path.of("assets", "arena.yaml");

    @TempDir
    Path folder;

    @Test
    void theSampleEndsOnOneHashOnAnyThreadsRolledBackSavedAndReplayed() throws IOException {
        Path save = folder.resolve("towers.save");
        Path recording = folder.resolve("towers.replay");
        JsonNode plain = Outcome.of(TOWERS + "200 --threads 1").json();
        JsonNode hash = plain.get("stateHash");
        assertThat(plain.at("/sample/bodies").asInt()).isEqualTo(500);

        assertThat(Outcome.of(TOWERS + "200 --threads 4 --rollback 8").json().get("stateHash"))
                .isEqualTo(hash);
        Outcome.of(TOWERS + "160 --save", save).json();
        assertThat(Outcome.of(TOWERS + "40 --load", save, "--record", recording)
                        .json()
                        .get("stateHash"))
                .isEqualTo(hash);
        assertThat(Outcome.of("physics --no-render --report - --entities 500 --replay", recording)
                        .json()
                        .get("stateHash"))
                .isEqualTo(hash);
    }

    @Test
    void theSampleIsTheSameWhenItIsDrawn() throws IOException {
        Outcome.assumeRendering();

        assertThat(Outcome.of("physics --headless --size 32x18 --validate --report - --entities 500 --frames 20")
                        .json()
                        .get("stateHash"))
                .isEqualTo(Outcome.of(TOWERS + 20).json().get("stateHash"));
    }

    @Test
    void theArenasCrateFallsAndWalkingForwardEntersTheExitOnce() throws IOException {
        JsonNode report = Outcome.of(
                        "play --no-render --frames 300 --dump --events trigger:* --press KeyW@0-299", ARENA)
                .json();

        assertThat(report.at("/entities/3/state/position/y").asDouble()).isCloseTo(0.5, within(0.006));
        assertThat(report.at("/entities/0/state/position/z").asDouble()).isCloseTo(-9.28, within(0.021));
        assertThat(report.get("events")).singleElement().satisfies(event -> {
            assertThat(event.get("type").asText()).isEqualTo("trigger:enter");
            assertThat(event.at("/payload/trigger").asText()).isEqualTo("exit_zone");
        });
    }

    @Test
    void theLevelsCameraStaysWhereItIsWhileThePlayerWalks() throws IOException {
        Outcome.assumeRendering();
        Path picture = folder.resolve("walked.png");
        Outcome.of(
                        "play --headless --size 64x36 --frames 200 --press KeyW@0-199 --report - --screenshot",
                        picture,
                        ARENA)
                .json();

        BufferedImage image = ImageIO.read(picture.toFile());
        assertThat(image.getRGB(32, 20)).isNotEqualTo(image.getRGB(0, 0));
    }

    @ParameterizedTest
    @CsvSource({"KeyA, -2, 1, 7", "KeyD, 2, 1, 7", "KeyS, 0, 1, 9", "Space, 0, 2.05, 7"})
    void thePlayerWalksAndJumps(String key, double x, double y, double z) throws IOException {
        JsonNode at = Outcome.of("play --no-render --frames 20 --dump --press " + key + "@5-19", ARENA)
                .json()
                .at("/entities/0/state/position");

        assertThat(at.get("x").asDouble()).isCloseTo(x, within(0.15));
        assertThat(at.get("y").asDouble()).isCloseTo(y, within(0.15));
        assertThat(at.get("z").asDouble()).isCloseTo(z, within(0.15));
    }
}
