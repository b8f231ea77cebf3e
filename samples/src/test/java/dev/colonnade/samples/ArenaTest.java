package dev.colonnade.samples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.sun.management.ThreadMXBean;
import dev.colonnade.audio.AudioOutput;
import dev.colonnade.ecs.Filter;
import dev.colonnade.engine.Display;
import dev.colonnade.engine.Engine;
import dev.colonnade.engine.EngineBuilder;
import dev.colonnade.gameplay.actor.Player;
import dev.colonnade.gameplay.player.PlayerProfile;
import dev.colonnade.gameplay.vitals.Life;
import dev.colonnade.gameplay.vitals.Vitals;
import dev.colonnade.input.Key;
import dev.colonnade.samples.arena.Arena;
import dev.colonnade.scene.Position;
import dev.colonnade.simulation.Simulation;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Plays by the keyboard, and without SIMD, whose vectors are garbage until the JIT compiler has been over them. */
class ArenaTest {
    @TempDir
    Path userFolder;

    private Engine engine;

    @BeforeEach
    void startAsTheMage() {
        Arena arena = new Arena();
        EngineBuilder builder = Engine.builder(arena.simulation().simd(false));
        arena.configure(builder);
        engine = builder.display(Display.NONE)
                .userFolder(userFolder)
                .audioOutput(AudioOutput.SILENT)
                .open();
        arena.start(engine);
        run(40);
        for (Key key : List.of(Key.ARROW_DOWN, Key.ARROW_RIGHT, Key.ENTER, Key.ARROW_UP, Key.ENTER)) {
            hold(key, 2);
        }
        run(90);
        hold(Key.SPACE, 2);
        run(10);
    }

    @AfterEach
    void close() {
        engine.close();
    }

    @Test
    void aQuickLoadReturnsToTheQuickSave() {
        hold(Key.A, 30);
        run(20);
        Position saved = own(Position.class);
        hold(Key.F5, 2);
        runUntil(() -> Files.exists(engine.saves().file("quick")));
        hold(Key.A, 30);
        assertThat(own(Position.class).x()).isLessThan(saved.x() - 1);

        Simulation before = engine.simulation();
        hold(Key.F9, 2);
        runUntil(() -> !engine.simulation().equals(before));

        assertThat(own(Position.class).x()).isEqualTo(saved.x());
        assertThat(engine.simulation().resource(PlayerProfile.class).character())
                .isEqualTo("mage");
        run(40);
        hold(Key.D, 30);
        assertThat(own(Position.class).x()).as("the game goes on").isGreaterThan(saved.x() + 1);
    }

    @Test
    void aGuardKillsAHeroWhoDoesNotFightAndTheHeroComesBack() {
        Position start = own(Position.class);
        hold(Key.D, 110);
        hold(Key.W, 120);

        runUntil(() -> own(Life.class).dead());
        assertThat(engine.simulation().hasTag(own(Life.class).lastAttacker(), "foe"))
                .isTrue();
        runUntil(() -> !own(Life.class).dead());
        run(2);

        assertThat(own(Position.class).z()).isCloseTo(start.z(), within(0.1f));
        assertThat(own(Vitals.class).health().current()).isEqualTo(100);
    }

    /** Footsteps, sounds and changing figures make some, so this takes the median. */
    @Test
    void aFrameInWhichTheHeroWaitsMakesNoGarbage() {
        ThreadMXBean threads = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
        long[] bytes = new long[300];
        for (int i = 0; i < bytes.length; i++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            engine.fixedFrame();
            bytes[i] = threads.getCurrentThreadAllocatedBytes() - before;
        }
        Arrays.sort(bytes);

        assertThat(bytes[bytes.length / 2]).isZero();
    }

    private <T extends Record> T own(Class<T> component) {
        return engine.simulation()
                .get(engine.simulation().query(Filter.with(Player.class)).get(0), component);
    }

    private void hold(Key key, int frames) {
        engine.input().devices().key(key, true);
        run(frames);
        engine.input().devices().key(key, false);
        run(1);
    }

    private void run(int frames) {
        for (int i = 0; i < frames; i++) {
            engine.fixedFrame();
        }
    }

    /** Saves are written and read in the background, so this goes by the clock. */
    private void runUntil(BooleanSupplier condition) {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(60);
        while (!condition.getAsBoolean()) {
            assertThat(System.nanoTime())
                    .as("the time at which it should have happened")
                    .isLessThan(deadline);
            engine.fixedFrame();
        }
    }
}
