package dev.colonnade.samples;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class VillageAutoplayTest {
    private static final String AUTOPLAY = "village --autoplay --no-render --report -";

    private Path halfWay;
    private JsonNode saved;
    private JsonNode loaded;

    @BeforeAll
    void playInTwoHalves(@TempDir Path folder) throws IOException {
        halfWay = folder.resolve("half.save");
        saved = Outcome.of(AUTOPLAY + " --language en --threads 1 --frames 2200 --save", halfWay)
                .json();
        loaded = Outcome.of(AUTOPLAY + " --language en --threads 1 --load", halfWay)
                .json();
    }

    @Test
    void theBotPlaysOnFromASaveToTheEnd() {
        assertThat(saved.at("/sample/completed").asBoolean(true)).isFalse();
        assertThat(saved.at("/sample/goals/0").asText()).isEqualTo("Herd the sheep into the pen");
        assertThat(saved.at("/sample/warmth").asInt()).isEqualTo(2);

        assertThat(loaded.at("/sample/completed").asBoolean()).isTrue();
        assertThat(loaded.at("/sample/warmth").asInt()).isEqualTo(10);
        assertThat(loaded.get("stepsRun").asInt())
                .isLessThan(loaded.get("ticks").asInt());
        assertThat(loaded.get("warnings")).isEmpty();
    }

    @Test
    void theBotPlaysFromTheTitleToTheEnd() throws IOException {
        JsonNode report = Outcome.of(AUTOPLAY + " --language fr --threads 1 --events flow:entered --events story:quest")
                .json();

        assertThat(report.at("/sample/completed").asBoolean()).isTrue();
        assertThat(report.get("events").findValuesAsText("slot")).containsExactly("title", "village", "end");
        assertThat(report.get("events").findValuesAsText("quest")).containsSubsequence("remedy", "flock", "gift");
        assertThat(report.get("warnings")).isEmpty();
    }

    @Test
    void rollbackAndTheOtherLanguageGiveTheSameState() throws IOException {
        JsonNode rolled = Outcome.of(AUTOPLAY + " --language fr --threads 1 --rollback 1 --frames 2200")
                .json();

        assertThat(rolled.at("/sample/goals/0").asText()).isEqualTo("Mener les moutons à l’enclos");
        assertThat(rolled.get("stepsRun").asInt())
                .isGreaterThan(saved.get("stepsRun").asInt() * 3 / 2);
        assertThat(rolled.get("stateHash")).isEqualTo(saved.get("stateHash"));
    }

    @Test
    void withTooFewHerbsItGivesUp(@TempDir Path mods) throws IOException {
        try (InputStream level = Samples.class.getResourceAsStream("/assets/village/level.yaml")) {
            String bare = new String(level.readAllBytes(), StandardCharsets.UTF_8).replaceAll(" +herb[45]: .*\\R", "");
            Files.writeString(Files.createDirectory(mods.resolve("village")).resolve("level.yaml"), bare);
        }

        JsonNode report = Outcome.of(AUTOPLAY + " --threads 1 --assets", mods).json();

        assertThat(report.at("/sample/completed").asBoolean(true)).isFalse();
        assertThat(report.get("warnings").toString())
                .contains("The bot gives up at: Pick moonwort near the mill (3 of 4)");
    }
}
