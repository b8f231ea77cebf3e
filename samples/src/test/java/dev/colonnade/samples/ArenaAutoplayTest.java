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
class ArenaAutoplayTest {
    private static final String AUTOPLAY = "arena --autoplay --no-render --report -";

    private JsonNode plain;

    @BeforeAll
    void playThrough() throws IOException {
        plain = Outcome.of(AUTOPLAY + " --threads 1 --events flow:entered --events player:attack --events entity:death")
                .json();
    }

    @Test
    void theBotPlaysFromTheTitleToTheEnd() {
        assertThat(plain.at("/sample/completed").asBoolean()).isTrue();
        assertThat(plain.at("/sample/defeated").asInt()).isGreaterThan(3);
        assertThat(plain.get("warnings")).isEmpty();
        assertThat(plain.get("events").findValuesAsText("slot"))
                .containsExactly("title", "opening", "courtyard", "vault", "end");
        assertThat(plain.get("events").findValuesAsText("move")).contains("slash", "frost");
    }

    @Test
    void rollbackAndMoreThreadsGiveTheSameState() throws IOException {
        JsonNode rolled = Outcome.of(AUTOPLAY + " --threads 4 --rollback 2").json();

        assertThat(rolled.get("stepsRun").asInt())
                .isGreaterThan(2 * plain.get("stepsRun").asInt());
        assertThat(rolled.get("stateHash")).isEqualTo(plain.get("stateHash"));
        assertThat(rolled.get("sample")).isEqualTo(plain.get("sample"));
    }

    @Test
    void withoutTheKeyItGivesUpAtTheGate(@TempDir Path mods) throws IOException {
        try (InputStream level = Samples.class.getResourceAsStream("/assets/arena/courtyard.yaml")) {
            String keyless = new String(level.readAllBytes(), StandardCharsets.UTF_8).replaceFirst(" +key: .*\\R", "");
            Files.writeString(Files.createDirectory(mods.resolve("arena")).resolve("courtyard.yaml"), keyless);
        }

        JsonNode report = Outcome.of(AUTOPLAY + " --assets", mods).json();

        assertThat(report.at("/sample/completed").asBoolean(true)).isFalse();
        assertThat(report.at("/sample/hasKey").asBoolean(true)).isFalse();
        assertThat(report.get("warnings").toString())
                .contains("The bot gives up in 'courtyard': it cannot use the gate.");
    }
}
