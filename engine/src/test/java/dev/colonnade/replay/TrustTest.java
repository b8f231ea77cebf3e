package dev.colonnade.replay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.Checkpointed;
import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.Resource;
import dev.colonnade.ecs.Writes;
import dev.colonnade.engine.Display;
import dev.colonnade.engine.Engine;
import dev.colonnade.save.Quest;
import dev.colonnade.save.SaveManager;
import dev.colonnade.simulation.SaveGame;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TrustTest {

    @Resource
    record Reading(int warmth) {}

    /** All that it knows is in its checkpoint, and shows in the state. */
    static final class Solver implements Checkpointed {
        private byte warmth;

        @EachStep
        static void solve(@Writes Solver solver, ReadingRef reading) {
            reading.warmth(++solver.warmth);
        }

        @Override
        public String savedName() {
            return "Solver";
        }

        @Override
        public int snapshotBytes() {
            return 0;
        }

        @Override
        public void save(ByteBuffer out) {}

        @Override
        public void restore(ByteBuffer in) {}

        @Override
        public Checkpoint checkpoint() {
            byte now = warmth;
            return () -> new byte[] {now};
        }

        @Override
        public Checkpoint readCheckpoint(ByteBuffer in) {
            byte saved = in.get();
            return () -> new byte[] {saved};
        }

        @Override
        public void resume(Checkpoint checkpoint) {
            warmth = checkpoint == null ? 0 : checkpoint.toBytes()[0];
        }
    }

    @TempDir
    private Path folder;

    @Test
    void slotsAreTrustedAndOtherFilesOnlyOnTheCallersWord() {
        Path elsewhere = folder.resolve("downloaded.sav");
        try (Engine engine = openAfterFiveSteps()) {
            SaveManager saves = engine.saves();
            saves.save("quick").join();
            saves.save(elsewhere).join();

            assertThat(warmthAfter(saves.load(elsewhere), engine)).isZero();
            assertThat(warmthAfter(saves.load("quick"), engine)).isEqualTo(5);
            assertThat(warmthAfter(
                            saves.load(saves.file("x")
                                    .resolve("../../downloaded.sav")
                                    .normalize()),
                            engine))
                    .isZero();
            assertThat(warmthAfter(saves.load(saves.slots().getFirst().file()), engine))
                    .isEqualTo(5);
            assertThat(warmthAfter(saves.loadTrusted(elsewhere), engine)).isEqualTo(5);
        }
    }

    @Test
    void aTrustedRecordingResumesFromItsStartAndItsKeyframes() {
        Path file = recordThirtySteps();
        try (Engine engine = open();
                Replay replay = Replay.startTrusted(engine, file)) {
            for (int step : new int[] {25, 3, 12}) {
                replay.seek(step);
                assertThat(engine.simulation().resource(Reading.class).warmth()).isEqualTo(5 + step);
            }
            replay.playToEnd();
            assertThat(replay.divergence()).isEmpty();
        }
    }

    @Test
    void anUntrustedOneThatDivergesSaysThatThisMayBeWhy() {
        Path file = recordThirtySteps();
        try (Engine engine = open();
                Replay replay = Replay.start(engine, file)) {
            replay.playToEnd();
            assertThat(replay.divergence().orElseThrow().toString()).contains("at step 1", "is not trusted");
        }
    }

    private Path recordThirtySteps() {
        Path file = folder.resolve("run.replay");
        try (Engine engine = openAfterFiveSteps();
                Recording _ = Recording.start(
                        engine,
                        file,
                        RecordingOptions.DEFAULTS.withHashEverySteps(1).withKeyframeEverySteps(10))) {
            Quest.play(engine, 30);
        }
        return file;
    }

    private static int warmthAfter(CompletableFuture<SaveGame> load, Engine engine) {
        load.join();
        return engine.simulation().service(Solver.class).warmth;
    }

    private Engine openAfterFiveSteps() {
        Engine engine = open();
        Quest.play(engine, 5);
        return engine;
    }

    private Engine open() {
        SimulationBuilder game = Simulation.builder("lab").systems(Solver.class).ownService(Solver.class, Solver::new);
        return Engine.builder(game).display(Display.NONE).userFolder(folder).open();
    }
}
