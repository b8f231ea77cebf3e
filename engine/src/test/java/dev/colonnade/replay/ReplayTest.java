package dev.colonnade.replay;

import static dev.colonnade.save.Quest.give;
import static dev.colonnade.save.Quest.go;
import static dev.colonnade.save.Quest.play;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.ecs.SaveException;
import dev.colonnade.engine.Engine;
import dev.colonnade.input.Key;
import dev.colonnade.save.Quest;
import dev.colonnade.scene.Position;
import dev.colonnade.simulation.Simulation;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReplayTest {
    @TempDir
    private Path folder;

    private Path file;

    /** By the number of steps, the hash just after the last of them. */
    private final List<Long> hashes = new ArrayList<>(List.of(0L));

    private long finalHash;

    @BeforeEach
    void nameTheFile() {
        file = folder.resolve("run.replay");
    }

    @Test
    void aRunWithIrregularFramesPausesEditsAndTransitionsReplaysToItsHash() {
        recordAnEventfulRun();
        try (Engine engine = Quest.open(folder);
                Replay replay = Replay.start(engine, file)) {
            replay.playToEnd();

            assertThat(replay.divergence()).isEmpty();
            assertThat(replay.facts().complete()).isTrue();
            assertThat(replay.stepsPlayed()).isEqualTo(hashes.size() - 1L).isGreaterThan(200);
            assertThat(engine.simulation().stateHash()).isEqualTo(finalHash);
            assertThat(engine.levels().loaded()).hasSize(2);
        }
    }

    @Test
    void whatTheGameAndThePlayerDoDuringAReplayChangesNothingAndNoSave() {
        recordAnEventfulRun();
        try (Engine engine = Quest.open(folder)) {
            engine.onFrame(_ -> {
                engine.simulation().spawn(Quest.Knight.class);
                give(engine, 5);
                assertThat(engine.levels().transition("cave")).isCancelled();
                assertThat(engine.saves().save("auto")).isCancelled();
                assertThat(engine.saves().load(engine.saves().capture(Map.of()).get()))
                        .isCancelled();
            });
            engine.input().devices().key(Key.D, true);
            Random random = new Random(2);
            try (Replay replay = Replay.start(engine, file)) {
                while (!replay.isFinished()) {
                    engine.frame(random.nextDouble(0.06));
                }
                play(engine, 3);

                assertThat(replay.divergence()).isEmpty();
                assertThat(engine.simulation().stateHash()).isEqualTo(finalHash);
            }
            assertThat(engine.saves().slots()).isEmpty();
        }
    }

    @Test
    void aSeekInEitherDirectionRunsOnlyFromTheLastKeyframe() {
        recordAnEventfulRun();
        try (Engine engine = Quest.open(folder);
                Replay replay = Replay.start(engine, file)) {
            for (int step : new int[] {190, 7, 101, 102, 55}) {
                replay.seek(step);
                assertThat(engine.simulation().stateHash()).as("step %d", step).isEqualTo(hashes.get(step));
            }
            long run = engine.simulation().stepsRun();
            replay.seek(57);
            assertThat(engine.simulation().stepsRun() - run).isLessThanOrEqualTo(20);
            assertThatIllegalArgumentException().isThrownBy(() -> replay.seek(hashes.size()));
        }
    }

    @ParameterizedTest
    @CsvSource({"0, at step 13", "5, in steps 11 to 15"})
    void theFirstStepThatDivergesIsReported(int hashEvery, String expected) {
        try (Engine engine = Quest.open(folder)) {
            go(engine, "town");
            Recording.start(
                    engine,
                    file,
                    RecordingOptions.DEFAULTS.withHashEverySteps(hashEvery).withKeyframeEverySteps(100));
            play(engine, 30);
        }
        try (Engine engine = Quest.open(folder);
                Replay replay = Replay.start(engine, file)) {
            play(engine, 12);
            engine.simulation().service(Quest.Fate.class).meddling = 1;
            replay.playToEnd();

            assertThat(replay.divergence().orElseThrow().toString()).contains(expected, "'town'");
        }
    }

    @Test
    void aStepThatThrewThrowsInTheReplayAndTheRestFollows() {
        try (Engine engine = Quest.open(folder);
                Recording _ = Recording.start(engine, file)) {
            go(engine, "town");
            play(engine, 3);
            give(engine, -1);
            assertThatThrownBy(engine::fixedFrame).hasRootCauseMessage("a theft");
            play(engine, 3);
            finalHash = engine.simulation().stateHash();
        }
        try (Engine engine = Quest.open(folder);
                Replay replay = Replay.start(engine, file)) {
            assertThatThrownBy(replay::playToEnd).hasRootCauseMessage("a theft");
            assertThat(replay.stepsPlayed()).isEqualTo(3);
            replay.playToEnd();
            assertThat(engine.simulation().stateHash()).isEqualTo(finalHash);
        }
    }

    @Test
    void aDamagedJournalPlaysRightAsFarAsItIsWholeOrIsRefused() throws IOException {
        recordAnEventfulRun();
        byte[] whole = Files.readAllBytes(file);
        Random random = new Random(3);
        int played = 0;
        for (int trial = 0; trial < 60; trial++) {
            int at = random.nextInt(trial < 10 ? 1500 : whole.length - 12);
            byte[] damaged = trial % 2 == 0 ? Arrays.copyOf(whole, at) : whole.clone();
            if (trial % 2 == 1) {
                damaged[at] ^= (byte) (1 + random.nextInt(255));
            }
            Files.write(file, damaged);
            try (Engine engine = Quest.open(folder);
                    Replay replay = Replay.start(engine, file)) {
                replay.playToEnd();
                assertThat(replay.divergence()).isEmpty();
                if (replay.facts().complete()) {
                    // The change was to padding.
                    assertThat(engine.simulation().stateHash()).isEqualTo(finalHash);
                }
                played++;
            } catch (SaveException refusal) {
                assertThat(refusal).hasMessageStartingWith(file + ": is ");
            }
        }
        assertThat(played).isBetween(40, 55);
    }

    @Test
    void aKilledProcessLeavesAJournalThatPlays() throws IOException, InterruptedException {
        Process game = launch(ManagementFactory.getRuntimeMXBean().getInputArguments());
        try (BufferedReader out = game.inputReader()) {
            assertThat(out.lines().filter("playing"::equals).findFirst()).isPresent();
            while (Replay.factsOf(file).steps() < 100 && game.isAlive()) {
                Thread.sleep(10);
            }
        } finally {
            game.destroyForcibly().waitFor();
        }
        try (Engine engine = Quest.open(folder);
                Replay replay = Replay.start(engine, file)) {
            replay.playToEnd();

            assertThat(replay.facts().complete()).isFalse();
            assertThat(replay.divergence()).isEmpty();
            assertThat(engine.simulation().tick())
                    .isEqualTo(replay.facts().steps())
                    .isGreaterThanOrEqualTo(100);
        }
    }

    @Test
    void missingJvmFlagsAreNamed() throws IOException, InterruptedException {
        Process game = launch(List.of());
        try (BufferedReader out = game.inputReader()) {
            assertThat(out.lines())
                    .anyMatch(line -> line.contains(
                            "Recording needs Java to be started with --add-opens java.base/java.lang.reflect"));
        } finally {
            game.destroyForcibly().waitFor();
        }
    }

    @Test
    void savesLargerThanAMappedChunkAreRecordedAndAnEarlierRecordingIsKept() throws IOException {
        Files.writeString(file, "earlier");
        try (Engine engine = Quest.builder(folder).open();
                Recording _ = Recording.start(engine, file)) {
            engine.simulation().spawnMany(Quest.Knight.class, 150_000);
            play(engine, 2);
            finalHash = engine.simulation().stateHash();
        }
        try (Engine engine = Quest.builder(folder).open();
                Replay replay = Replay.start(engine, file)) {
            replay.playToEnd();
            assertThat(engine.simulation().stateHash()).isEqualTo(finalHash);
        }
        assertThat(folder.resolve("run.previous.replay")).hasContent("earlier");
    }

    @Test
    void aNewerFormatIsRefusedAsSuch() throws IOException {
        try (InputStream in = getClass().getResourceAsStream("quest-format-1.replay")) {
            byte[] bytes = in.readAllBytes();
            bytes[Entry.MAGIC.length()] = 2;
            Files.write(file, bytes);
        }
        assertThatThrownBy(() -> Replay.factsOf(file))
                .isInstanceOf(SaveException.class)
                .hasMessage(file + ": is of recording format 2, and this engine reads only 1");
    }

    /** This file is never written again. Each new format adds its own. */
    @Test
    void aRecordingOfFormatOneAlwaysPlays() throws IOException {
        try (InputStream in = getClass().getResourceAsStream("quest-format-1.replay")) {
            Files.copy(in, file);
        }
        try (Engine engine = Quest.open(folder);
                Replay replay = Replay.start(engine, file)) {
            replay.playToEnd();
            Simulation town = engine.simulation();
            assertThat(replay.facts()).isEqualTo(new Replay.Facts(12, 4, true));
            assertThat(town.get(town.find("town-1"), Quest.Purse.class).coins()).isEqualTo(6);
            assertThat(town.get(town.find("town-1"), Position.class).x()).isEqualTo(9);
        }
    }

    @Test
    void aSeekPutsBackTheLevelsThatAreKeptAliveToo() {
        try (Engine engine = Quest.open(folder);
                Recording _ = Recording.start(engine, file)) {
            for (String level : List.of("town", "cave", "town", "cave")) {
                go(engine, level);
                give(engine, 1);
                play(engine, 5);
            }
        }
        try (Engine engine = Quest.open(folder);
                Replay replay = Replay.start(engine, file)) {
            replay.playToEnd();
            assertThat(Quest.coins(engine, "town")).isEqualTo(2);
            replay.seek(7);
            assertThat(Quest.coins(engine, "town")).isEqualTo(1);
        }
    }

    @Test
    void aStepThatThrowsOnlyInTheReplayIsADivergenceAndTheRestStillPlays() {
        recordGifts(10);
        try (Engine engine = Quest.open(folder);
                Replay replay = Replay.start(engine, file)) {
            play(engine, 4);
            engine.simulation().service(Quest.Fate.class).refusesGifts = true;
            assertThatThrownBy(engine::fixedFrame).hasRootCauseMessage("a theft");
            engine.simulation().service(Quest.Fate.class).refusesGifts = false;
            play(engine, 10);

            assertThat(replay.isFinished()).isTrue();
            assertThat(replay.divergence().orElseThrow().toString()).contains("at step 5");
        }
    }

    @Test
    void inputThatComesWhileAFinishedReplayWaitsIsNotKeptForTheGame() {
        recordGifts(2);
        try (Engine engine = Quest.open(folder)) {
            try (Replay replay = Replay.start(engine, file)) {
                replay.playToEnd();
                give(engine, 100);
                play(engine, 1);
            }
            play(engine, 1);
            assertThat(Quest.coins(engine, "town")).isEqualTo(2);
        }
    }

    @Test
    void aSecondRecordingOrReplayIsRefusedAndLeavesTheFirstAndItsFileAlone() {
        recordGifts(3);
        try (Engine engine = Quest.open(folder);
                Replay replay = Replay.start(engine, file)) {
            assertThatIllegalStateException()
                    .isThrownBy(() -> Recording.start(engine, file))
                    .withMessageContaining("already");
            assertThatIllegalStateException().isThrownBy(() -> Replay.start(engine, file));
            play(engine, 3);

            assertThat(replay.isFinished()).isTrue();
            assertThat(Replay.factsOf(file).steps()).isEqualTo(3);
        }
    }

    /** Records until it is killed. */
    public static final class Endless {
        private Endless() {}

        public static void main(String[] args) {
            Path file = Path.of(args[0]);
            Engine engine = Quest.open(file.resolveSibling("user"));
            go(engine, "town");
            Recording.start(engine, file);
            engine.onFrame(_ -> give(engine, 1));
            engine.timer().after(1, () -> System.out.println("playing"));
            engine.run();
        }
    }

    private Process launch(List<String> flags) throws IOException {
        List<String> command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
        command.addAll(flags);
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), Endless.class.getName(), file.toString()));
        return new ProcessBuilder(command).redirectErrorStream(true).start();
    }

    private void recordGifts(int steps) {
        try (Engine engine = Quest.open(folder);
                Recording _ = Recording.start(engine, file)) {
            go(engine, "town");
            for (int step = 0; step < steps; step++) {
                give(engine, 1);
                play(engine, 1);
            }
        }
    }

    private void recordAnEventfulRun() {
        try (Engine engine = Quest.open(folder);
                Recording _ = Recording.start(engine, file, RecordingOptions.DEFAULTS.withKeyframeEverySteps(20))) {
            engine.onStep(_ -> hashes.add(engine.simulation().stateHash()));
            go(engine, "town");
            Random random = new Random(1);
            for (int frame = 0; frame < 200; frame++) {
                switch (frame) {
                    case 20, 150 -> engine.console().execute("spawn Knight");
                    case 30 -> engine.pause();
                    case 33 -> engine.console().execute("set town-1 coins 99");
                    case 36 -> engine.resume();
                    case 70 -> go(engine, "cave");
                    case 120 -> go(engine, "town");
                    default -> engine.input().devices().key(Key.D, random.nextBoolean());
                }
                if (frame % 9 == 0) {
                    give(engine, frame);
                }
                engine.frame(random.nextDouble(0.05));
            }
            engine.console().execute("despawn town-2");
            finalHash = engine.simulation().stateHash();
        }
    }
}
