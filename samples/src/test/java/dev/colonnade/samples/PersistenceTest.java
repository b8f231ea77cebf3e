package dev.colonnade.samples;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The launcher's options for saves and recordings. */
class PersistenceTest {
    private static final String ARENA = "play assets/arena.yaml";

    @TempDir
    private Path folder;

    @ParameterizedTest
    @ValueSource(strings = {ARENA, "hello-cube", "crowd --entities 3000", "pooling --entities 3000", "dungeon"})
    void aSavedRunGoesOnAndARecordedOneReplaysToTheHashOfAStraightRun(String sample) throws IOException {
        String run = sample + " --no-render --report -";
        Path recording = folder.resolve("run.replay");
        JsonNode straight = Outcome.of(run + " --frames 60 --press KeyW@5-9 --record", recording)
                .json();

        for (Path save : List.of(folder.resolve("half.sav"), folder.resolve("half.json"))) {
            Outcome.of(run + " --frames 30 --press KeyW@5-9 --save", save).json();
            JsonNode resumed =
                    Outcome.of(run + " --frames 30 --threads 1 --load", save).json();
            assertThat(resumed.get("stateHash")).isEqualTo(straight.get("stateHash"));
            assertThat(resumed.get("ticks").asInt()).isEqualTo(60);
            assertThat(resumed.get("stepsRun").asInt()).isEqualTo(30);
            assertThat(resumed.get("warnings")).isSubsetOf(straight.get("warnings"));
        }
        assertThat(Outcome.of(run + " --scalar --replay", recording).json().get("stateHash"))
                .isEqualTo(straight.get("stateHash"));
    }

    @Test
    void aLoadedOrReplayedGameLooksAsTheStraightOneDoes() throws IOException {
        Outcome.assumeRendering();
        String run = ARENA + " --headless --validate --size 160x90 --report - --screenshot";
        Path save = folder.resolve("half.sav");
        Path recording = folder.resolve("run.replay");
        Outcome.of(ARENA + " --no-render --report - --frames 3 --save", save, "--record", recording)
                .json();

        Outcome.of(run, folder.resolve("straight.png"), "--frames", 3).json();
        Outcome.of(run, folder.resolve("loaded.png"), "--frames", 0, "--load", save)
                .json();
        Outcome.of(run, folder.resolve("replayed.png"), "--replay", recording).json();

        assertThat(folder.resolve("loaded.png")).hasSameBinaryContentAs(folder.resolve("straight.png"));
        assertThat(folder.resolve("replayed.png")).hasSameBinaryContentAs(folder.resolve("straight.png"));
    }

    @Test
    void inspectTellsWhatTheyHold() throws IOException {
        Path save = folder.resolve("slot");
        Path recording = folder.resolve("run");
        Outcome.of("hello-cube --no-render --report - --frames 4 --save", save, "--record", recording)
                .json();

        assertThat(Outcome.of("inspect", save).json().get("simulations"))
                .hasToString("[{\"name\":\"hello\",\"ticks\":4,\"entityCount\":1}]");
        assertThat(Outcome.of("inspect", recording).json())
                .hasToString("{\"steps\":4,\"keyframes\":1,\"complete\":true}");
    }

    @Test
    void wrongFilesAndCombinationsAreRefusedWithAMessage() throws IOException {
        Path save = folder.resolve("cube.sav");
        String run = "hello-cube --no-render --frames 1";
        Outcome.of(run + " --report - --save", save).json();

        Outcome.of(run + " --load", folder.resolve("none.sav")).assertRefused(1, "none.sav: no such file");
        Outcome.of(run + " --replay", save).assertRefused(1, "cube.sav: is not a recording");
        Outcome.of("dungeon --no-render --frames 1 --load", save).assertRefused(1, "cube.sav: the save is of 'hello'");
        Outcome.of(run + " --save", folder).assertRefused(1, "it is a folder");
        Outcome.of(run + " --seed 1 --load", save).assertRefused(2, "--seed");
        Outcome.of(run + " --press KeyW@0-1 --replay", save).assertRefused(2, "--press");
        Outcome.of(run + " --rollback 2 --replay", save).assertRefused(2, "--rollback");
        Outcome.of(run + " --load", save, "--record", save).assertRefused(2, "would overwrite");
    }
}
