package dev.colonnade.distribution;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(value = OS.WINDOWS, disabledReason = "It runs the script for sh")
class SamplesArchiveTest {
    @TempDir
    static Path temporary;

    private static Terminal user;
    private static Path samples;

    @BeforeAll
    static void unpack() throws Exception {
        Path downloads = Files.createDirectory(temporary.resolve("my downloads"));
        Terminal.in(downloads)
                .run("unzip -q", Path.of("target/colonnade-samples.zip").toAbsolutePath())
                .succeeded();
        samples = downloads.resolve("colonnade-samples");
        user = Terminal.awayFromTheCheckout(temporary);
    }

    @Test
    void itDrawsTheArena() throws Exception {
        Picture.assumeRendering();

        JsonNode report = user.run(
                        samples.resolve("run"),
                        "play",
                        samples.resolve("assets/arena.yaml"),
                        "--frames 5 --size 160x90 --screenshot arena.png --dump")
                .json();

        assertThat(report.get("entities").findValuesAsText("name")).contains("PlayerEntity", "DoorEntity");
        assertThat(report.get("warnings")).isEmpty();
        assertThat(report.get("simd").asBoolean()).isTrue();
        Picture picture = Picture.read(temporary.resolve("arena.png"));
        assertThat(picture.at(80, 60)).isNotEqualTo(picture.at(0, 0));
        assertThat(picture.pixels().distinct().count()).isGreaterThan(200);
    }

    @Test
    void itsHelpNamesItsOwnScript() throws Exception {
        assertThat(user.run(samples.resolve("run"), "--help").succeeded().out()).startsWith("Usage: run [COMMAND]");
    }
}
