package dev.colonnade.samples;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SoundTest {
    private static final int FRAME_BYTES = 4;

    @TempDir
    Path folder;

    private Path level;

    @BeforeEach
    void writeLevel() throws IOException {
        byte[] noise = new byte[11_025];
        new Random(1).nextBytes(noise);
        AudioFormat format = new AudioFormat(22_050, 8, 1, false, false);
        AudioSystem.write(
                new AudioInputStream(new ByteArrayInputStream(noise), format, noise.length),
                AudioFileFormat.Type.WAVE,
                folder.resolve("wind.wav").toFile());
        level = Files.writeString(folder.resolve("moor.yaml"), """
                name: Moor
                sounds:
                    wind: { url: wind.wav, channel: ambient, loop: true, autoplay: true }
                    crow: { url: crow.ogg }
                """);
    }

    @Test
    void audioOutIsAsLongAsTheRunAndTheSameWhenRolledBack() throws Exception {
        JsonNode report = Outcome.of(
                        "play --no-render --frames 90 --report - --audio-out", folder.resolve("a.wav"), level)
                .json();
        Outcome.of("play --no-render --frames 90 --rollback 8 --audio-out", folder.resolve("b.wav"), level);

        byte[] samples = samplesOf(folder.resolve("a.wav"));
        assertThat(samples).hasSize(72_000 * FRAME_BYTES).isEqualTo(samplesOf(folder.resolve("b.wav")));
        assertThat(Arrays.copyOfRange(samples, samples.length - 100, samples.length))
                .isNotEqualTo(new byte[100]);
        assertThat(report.get("warnings").toString()).contains("crow.ogg: no such file");
    }

    @Test
    void aGameWithNoChannelsWritesSilenceAndSaysSo() throws Exception {
        Outcome run = Outcome.of("hello-cube --no-render --frames 30 --audio-out", folder.resolve("a.wav"));

        assertThat(run.err()).contains("no audio channels");
        assertThat(samplesOf(folder.resolve("a.wav"))).isEqualTo(new byte[24_000 * FRAME_BYTES]);
    }

    @Test
    void audioOutKeepsTheOldRecordingUntilTheGameRuns() throws Exception {
        Path file = Files.writeString(folder.resolve("a.wav"), "an earlier take");
        Path bad = Files.writeString(folder.resolve("bad.yaml"), "name: Bad\nscene: gone.glb");
        Outcome.of("play --no-render --audio-out", file, bad).assertRefused(1, "gone.glb");
        assertThat(file).hasContent("an earlier take");

        Outcome.of("play --no-render --frames 0 --audio-out", file, level);
        assertThat(samplesOf(file)).isEmpty();
    }

    @Test
    void audioOutNeedsAFileOfItsOwn() {
        Path file = folder.resolve("a.wav");
        Outcome.of("hello-cube --no-render --audio-out", folder.resolve("no/a.wav"))
                .assertRefused(1, "there is no folder");
        Outcome.of("hello-cube --no-render --audio-out", file, "--save", file)
                .assertRefused(2, "Two options name the file");
    }

    @Test
    void inspectGivesASoundsFactsAndNamesOneThatIsBad() throws IOException {
        JsonNode facts = Outcome.of("inspect", folder.resolve("wind.wav")).json();
        assertThat(List.of(
                        facts.get("channels").asDouble(),
                        facts.get("rate").asDouble(),
                        facts.get("seconds").asDouble()))
                .containsExactly(1.0, 22_050.0, 0.5);

        assertThat(Outcome.of("inspect", level).err()).contains("crow.ogg: no such file");
        Outcome.of("inspect", Files.writeString(folder.resolve("crow.ogg"), "caw"))
                .assertRefused(1, "crow.ogg");
    }

    private static byte[] samplesOf(Path file) throws Exception {
        try (AudioInputStream in = AudioSystem.getAudioInputStream(file.toFile())) {
            assertThat(in.getFormat().matches(new AudioFormat(48_000, 16, 2, true, false)))
                    .isTrue();
            assertThat(in.getFrameLength() * FRAME_BYTES + 44).isEqualTo(Files.size(file));
            return in.readAllBytes();
        }
    }
}
