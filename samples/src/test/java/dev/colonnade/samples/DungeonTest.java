package dev.colonnade.samples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.databind.JsonNode;
import dev.colonnade.samples.dungeon.Dungeon;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.storage.MemoryBudgetException;
import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.agrona.collections.LongArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DungeonTest {
    private static final String RUN = "dungeon --frames 300 --dump --events *";

    @Test
    void itRunsOnABareClassPathWithNoFlagAndNoWarning(@TempDir Path folder)
            throws IOException, InterruptedException, URISyntaxException {
        List<String> classPath = new ArrayList<>();
        for (Class<?> type : List.of(
                Dungeon.class, Simulation.class, MemoryBudgetException.class, LongArrayList.class, JsonFactory.class)) {
            classPath.add(Path.of(type.getProtectionDomain()
                            .getCodeSource()
                            .getLocation()
                            .toURI())
                    .toString());
        }
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Path errors = folder.resolve("errors");

        Process child = new ProcessBuilder(
                        java, "-cp", String.join(File.pathSeparator, classPath), Dungeon.class.getName())
                .redirectError(errors.toFile())
                .start();
        String output = new String(child.getInputStream().readAllBytes(), UTF_8);

        assertThat(child.waitFor()).as(Files.readString(errors)).isZero();
        assertThat(Files.readString(errors)).doesNotContain("WARNING");
        assertThat(output).contains(" dies", "loot:found", "The replay ends the same");
    }

    @Test
    void rollingBackChangesNeitherTheEntitiesNorTheEvents() throws IOException {
        JsonNode plain = Outcome.of(RUN).json();

        JsonNode rolled = Outcome.of(RUN + " --rollback 8").json();

        assertThat(plain.at("/sample/deaths").asInt()).isPositive();
        for (String key : List.of("stateHash", "entities", "events", "sample")) {
            assertThat(rolled.required(key)).isEqualTo(plain.required(key));
        }
    }

    @Test
    void itTakesTheOptionNotToRenderLikeEverySample() throws IOException {
        assertThat(Outcome.of(RUN + " --no-render").json().get("ticks").asInt()).isEqualTo(300);
    }
}
