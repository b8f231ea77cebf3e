package dev.colonnade.launcher;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.Writes;
import dev.colonnade.engine.Engine;
import dev.colonnade.input.Binding;
import dev.colonnade.input.Key;
import dev.colonnade.level.LevelManager;
import dev.colonnade.level.config.LevelConfig;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.SceneEntity;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine.Option;

/** This module has no renderer on its class path, so these runs also show a machine that cannot draw. */
class LauncherTest {
    @EntityClass(name = "Pébble \"1\"")
    interface Pebble extends SceneEntity {}

    static final class TinyGame implements Game {
        @Option(names = "--litter")
        int litterBytes;

        @Option(names = "--entities")
        int extraEntities;

        @Option(names = "--quit-after")
        int lastTick;

        @Option(names = "--fail")
        String failure;

        @Option(names = "--await-level")
        String awaitedLevel;

        @Option(names = "--join-level")
        String joinedLevel;

        byte[] litter;

        @EachStep
        static void drop(@Writes TinyGame game) {
            game.litter = game.litterBytes > 0 ? new byte[game.litterBytes] : null;
        }

        @Override
        public SimulationBuilder simulation() {
            return Simulation.builder("tiny")
                    .entityClasses(Pebble.class)
                    .systems(TinyGame.class)
                    .service(TinyGame.class, this);
        }

        @Override
        public void start(Engine engine) {
            LevelManager levels = engine.levels();
            levels.register(LevelConfig.builder("Arena").build());
            if (awaitedLevel != null) {
                levels.await(levels.transition(awaitedLevel));
            } else if (joinedLevel != null) {
                levels.load(joinedLevel).join();
            }
            engine.simulation().spawn(Pebble.class, new Position(1, 2, 3));
            engine.simulation().spawnMany(Pebble.class, extraEntities);
            engine.input().bind(Binding.value("walk", Key.W));
            engine.onFrame(_ -> {
                if (engine.simulation().tick() == lastTick) {
                    engine.quit();
                }
            });
        }

        @Override
        public boolean playsItself() {
            return lastTick > 0;
        }

        @Override
        public Optional<String> failure() {
            return Optional.ofNullable(failure);
        }

        @Override
        public Map<String, ?> figures(Engine engine) {
            return Map.of("answer", 42);
        }
    }

    private final PrintStream realOut = System.out;
    private final PrintStream realErr = System.err;
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();

    @BeforeEach
    void capture() {
        System.setOut(new PrintStream(out, true, UTF_8));
        System.setErr(new PrintStream(err, true, UTF_8));
    }

    @AfterEach
    void restore() {
        System.setOut(realOut);
        System.setErr(realErr);
    }

    @Test
    void theReportHasTheRunsFigures() throws IOException {
        JsonNode report = report("--frames 7 --scalar --threads 4");

        assertThat(report.get("ticks").asInt()).isEqualTo(7);
        assertThat(report.get("stepsRun").asInt()).isEqualTo(7);
        assertThat(report.get("entityCount").asInt()).isOne();
        assertThat(report.get("stateHash").asText()).matches("[0-9a-f]{16}");
        assertThat(report.get("simd").asBoolean(true)).isFalse();
        assertThat(report.get("threads").asInt())
                .as("a small world wakes no worker")
                .isOne();
        assertThat(report.get("stepMillis").fieldNames()).toIterable().containsExactly("p50", "p99", "max");
        assertThat(report.get("offHeapBytes").asLong()).isPositive();
        assertThat(report.get("warnings")).isEmpty();
        assertThat(report.at("/sample/answer").asInt()).isEqualTo(42);
        assertThat(report.has("entities")).isFalse();
    }

    @Test
    void aGameThatHasFailedGetsItsReportAndThenAnError() {
        assertThat(Launcher.run("tiny", new TinyGame(), "--no-render", "--fail", "stuck"))
                .isOne();

        assertThat(out.toString(UTF_8)).contains("stateHash");
        assertThat(err.toString(UTF_8)).contains("error: stuck").doesNotContain("\tat ");
    }

    @Test
    void aGameThatPlaysItselfRunsToItsEndUnlessFramesCutItShort() throws IOException {
        assertThat(report("--threads 1").get("ticks").asInt()).isEqualTo(60);
        assertThat(report("--quit-after 5000").get("ticks").asInt()).isEqualTo(5000);
        assertThat(report("--quit-after 5000 --frames 70").get("ticks").asInt()).isEqualTo(70);
    }

    @Test
    void theReportCountsTheGarbageThatAGameMakes() throws IOException {
        assertThat(report("--frames 400 --litter 5000").get("heapBytesPerStep").asLong())
                .isBetween(5000L, 5200L);
        assertThat(report("--frames 400").get("heapBytesPerStep").asLong()).isLessThan(200);
    }

    @Test
    void aDumpListsEachEntityWithItsStateButNotItsDerivedColumns() throws IOException {
        JsonNode entity = report("--frames 1 --dump").at("/entities/0");

        assertThat(entity.get("id").asText()).isEqualTo("tiny-1");
        assertThat(entity.get("name").asText()).isEqualTo("Pébble \"1\"");
        assertThat(entity.get("state").fieldNames())
                .toIterable()
                .containsExactly("position", "rotation", "scale", "visible");
        assertThat(entity.at("/state/position").toString()).isEqualTo("{\"x\":1.0,\"y\":2.0,\"z\":3.0}");
    }

    @Test
    void aPressHoldsAKeyThroughItsFramesAndOverlappingOnesJoin() throws IOException {
        JsonNode events = report("--frames 20 --events action:* --press KeyW@0-2 --press KeyW@2-4 --press KeyW@9-9")
                .get("events");

        assertThat(events)
                .extracting(event ->
                        event.get("tick") + "=" + event.at("/payload/value").asInt())
                .containsExactly("0=1", "5=0", "9=1", "10=0");
    }

    @Test
    void theConsoleRunsStandardInputAndItsEndEndsAGameWithNoWindow() throws IOException {
        InputStream realIn = System.in;
        System.setIn(new ByteArrayInputStream("pause\r\nset tiny-1 position.y 7\nlsit\n".getBytes(UTF_8)));
        try {
            assertThat(report("--console --dump")
                            .at("/entities/0/state/position/y")
                            .asInt())
                    .isEqualTo(7);
        } finally {
            System.setIn(realIn);
        }
        assertThat(err.toString(UTF_8)).contains("no command 'lsit'", "list");
    }

    @Test
    void theSeedIsANumberOrTextAndChangesTheState() throws IOException {
        JsonNode seven = report("--frames 1 --seed 7").get("stateHash");

        assertThat(report("--frames 1 --seed 007").get("stateHash")).isEqualTo(seven);
        assertThat(report("--frames 1 --seed seven").get("stateHash")).isNotEqualTo(seven);
    }

    @Test
    void aReportFileLeavesStandardOutputEmpty(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("run report.json");

        assertThat(Launcher.run("tiny", new TinyGame(), "--no-render", "--frames", "2", "--report", file.toString()))
                .isZero();

        assertThat(new ObjectMapper().readTree(file.toFile()).get("ticks").asInt())
                .isEqualTo(2);
        assertThat(out.size()).isZero();
    }

    @Test
    void withNoRendererAndNoOptionsItWarnsEndsByItselfAndPrintsItsFigures() throws IOException {
        assertThat(Launcher.run("tiny", new TinyGame())).isZero();

        JsonNode report = new ObjectMapper().readTree(out.toByteArray());
        assertThat(report.get("ticks").asInt()).isPositive();
        assertThat(report.at("/warnings/0").asText()).contains("without rendering", "colonnade-render-vulkan");
        assertThat(err.toString(UTF_8)).startsWith("warning: Running without rendering.");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "2 | --frams 3                         | --frames",
                "2 | --frames -1                       | --frames cannot be negative",
                "2 | --frames many                     | --frames",
                "2 | --threads 0                       | --threads must be from 1",
                "2 | --no-render --size 64x64          | --size needs a renderer",
                "2 | --size 0x10                       | is not a size such as 1280x720",
                "2 | --no-render --screenshot a.png    | --screenshot needs a renderer",
                "2 | --no-render --validate            | --validate needs a renderer",
                "2 | --no-render --show-colliders      | --show-colliders needs a renderer",
                "2 | --screenshot a --report ./a | name the same file",
                "2 | --rollback -1                     | --rollback must be from 0 to 100000, not -1",
                "2 | --rollback 100001                 | --rollback must be from 0 to 100000",
                "2 | --rollback far                    | --rollback",
                "2 | --no-render --frames 100000 --rollback 100000 --entities 200000 | Roll back less",
                "2 | --no-render --events level.*      | --events: 'level.*' is not an event type",
                "2 | --events                          | --events",
                "2 | --press KeyW                      | such as KeyW@10-70",
                "2 | --press KeyW@5-2                  | such as KeyW@10-70",
                "2 | --press W@1-2                     | KeyW",
                "1 | --size 64x64 | no renderer on the class path",
                "1 | --validate                        | no renderer on the class path",
                "1 | --report missing/report.json      | report.json: cannot be written: there is no folder",
                "1 | --screenshot .                    | cannot be written: it is a folder",
                "1 | --no-render --await-level Arnea   | error: The level 'Arnea' is not registered. Did you mean 'Arena'?",
                "1 | --no-render --join-level Arnea    | error: The level 'Arnea' is not registered. Did you mean 'Arena'?",
                "1 | --no-render --entities 2000000000 | memory budget",
            })
    void aMistakeGivesItsStatusAndAMessageWithoutAStackTrace(int status, String arguments, String message) {
        assertThat(Launcher.run("tiny", new TinyGame(), arguments.split(" "))).isEqualTo(status);

        assertThat(err.toString(UTF_8)).startsWith("error: ").contains(message).doesNotContain("\tat ");
        assertThat(out.size()).isZero();
    }

    private JsonNode report(String arguments) throws IOException {
        out.reset();
        assertThat(Launcher.run("tiny", new TinyGame(), ("--no-render --report - " + arguments).split(" ")))
                .isZero();
        return new ObjectMapper().readTree(out.toByteArray());
    }
}
