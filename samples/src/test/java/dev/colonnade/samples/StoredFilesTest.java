package dev.colonnade.samples;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Files that releases wrote, which must never be written again. Loading refuses a save that has anything that the game has
 * no place for, so one that opens has opened whole.
 */
class StoredFilesTest {
    @TempDir
    private Path folder;

    @ParameterizedTest
    @CsvSource({
        "0.1/arena.sav,     arena",
        "0.1/village.json,  village",
        "0.1/landscape.sav, landscape",
        "0.1/crowd.sav,     crowd --entities 50",
        "0.1/physics.sav,   physics --entities 50",
        "0.1/pooling.sav,   pooling --entities 50"
    })
    void aSaveOpensWithItsEntitiesAndGoesOn(String name, String sample) throws IOException {
        Path save = unpack(name);
        JsonNode saved = Outcome.of("inspect", save).json().at("/simulations/0");
        String run = sample + " --no-render --report - --load";

        JsonNode opened = Outcome.of(run, save, "--frames", 0).json();
        JsonNode played = Outcome.of(run, save, "--frames", 5).json();

        assertThat(opened.get("entityCount")).isEqualTo(saved.get("entityCount"));
        assertThat(played.get("ticks").asInt()).isEqualTo(saved.get("ticks").asInt() + 5);
        assertThat(played.get("warnings")).isEmpty();
    }

    /** A replay compares the recorded hashes as it goes, and fails at the first that differs. */
    @ParameterizedTest
    @CsvSource({"0.1/dungeon.replay, dungeon", "0.1/crowd.replay, crowd --entities 50"})
    void aRecordingPlaysToItsEnd(String name, String sample) throws IOException {
        JsonNode report = Outcome.of(sample + " --no-render --report - --replay", unpack(name))
                .json();

        assertThat(report.get("ticks").asInt()).isEqualTo(120);
    }

    @Test
    void aServerKnowsThePlayersOfItsStateFile() throws IOException {
        JsonNode report = Outcome.of("server --bots 1 --frames 6 --no-render --dump --state", unpack("0.1/server.sav"))
                .json();

        assertThat(report.get("ticks").asInt()).isEqualTo(540 + 6);
        assertThat(report.get("entities")).anySatisfy(entity -> {
            assertThat(entity.at("/state/netAvatar/account").asText()).isEqualTo("bot 1");
            assertThat(entity.at("/state/inventory/gear/neck/item").asText()).isEqualTo("amulet");
        });
    }

    private Path unpack(String name) throws IOException {
        Path file = folder.resolve(Path.of(name).getFileName());
        try (InputStream packed = requireNonNull(getClass().getResourceAsStream("/stored/" + name + ".gz"), name)) {
            Files.copy(new GZIPInputStream(packed), file);
        }
        return file;
    }
}
