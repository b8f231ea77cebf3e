package dev.colonnade.samples;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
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
    void rollbackGivesTheSameState() throws IOException {
        JsonNode rolled = Outcome.of(AUTOPLAY + " --rollback 2").json();

        assertThat(rolled.get("stepsRun").asInt())
                .isGreaterThan(2 * plain.get("stepsRun").asInt());
        assertThat(rolled.get("stateHash")).isEqualTo(plain.get("stateHash"));
        assertThat(rolled.get("sample")).isEqualTo(plain.get("sample"));
    }

    /** The game as it is has too few entities to wake a worker. */
    @Test
    void aCrowdedCourtyardHasTheSameStateOnMoreThreads(@TempDir Path mods) throws IOException {
        String props = IntStream.range(0, 4100)
                .mapToObj("    prop%d: { entity: Prop, config: { solid: false } }\n"::formatted)
                .collect(Collectors.joining());
        change(mods, "courtyard.yaml", "objects:\\R", "$0" + props);
        change(mods, "game.yaml", "flowSlots:", "flow: { start: courtyard }\n$0");
        String walk = "arena --no-render --report - --frames 90 --press KeyW@0-90 --assets";

        JsonNode alone = Outcome.of(walk, mods, "--threads", 1).json();
        JsonNode shared = Outcome.of(walk, mods, "--threads", 4).json();

        assertThat(shared.get("threads").asInt()).isGreaterThan(1);
        assertThat(shared.get("stateHash")).isEqualTo(alone.get("stateHash"));
    }

    @Test
    void withoutTheKeyItGivesUpAtTheGate(@TempDir Path mods) throws IOException {
        change(mods, "courtyard.yaml", " +key: .*\\R", "");

        Outcome stuck = Outcome.of(AUTOPLAY + " --assets", mods);
        JsonNode report = new ObjectMapper().readTree(stuck.out());

        assertThat(report.at("/sample/completed").asBoolean(true)).isFalse();
        assertThat(report.at("/sample/hasKey").asBoolean(true)).isFalse();
        assertThat(stuck.status()).isOne();
        assertThat(stuck.err()).contains("error: The bot gives up in 'courtyard': it cannot use the gate.");
    }

    /** Lays a copy of one of the game's files over it, with the first match of a pattern replaced. */
    private static void change(Path mods, String file, String pattern, String replacement) throws IOException {
        try (InputStream original = Samples.class.getResourceAsStream("/assets/arena/" + file)) {
            String text =
                    new String(original.readAllBytes(), StandardCharsets.UTF_8).replaceFirst(pattern, replacement);
            Files.writeString(Files.createDirectories(mods.resolve("arena")).resolve(file), text);
        }
    }
}
