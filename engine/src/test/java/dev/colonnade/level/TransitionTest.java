package dev.colonnade.level;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TransitionTest extends LevelFixture {
    private Level first;

    @BeforeEach
    void startInA() {
        game.defineWithHero("A", 1);
        game.defineWithHero("B", 2);
        first = game.go(Transition.to("A"));
        game.clearLogs();
    }

    @Test
    void itStartsTellsOfTheLoadAndCompletes() {
        game.go(Transition.to("B"));

        assertThat(game.events)
                .containsExactly(
                        "level:transition:start {from:A,to:B}",
                        "level:transition:progress {stage:loading,levelName:B}",
                        "level:complete {levelName:B,message:The level 'B' has loaded}",
                        "level:transition:complete {from:A,to:B}");
    }

    @Test
    void itBuildsThenDeactivatesThenUnloadsThenBindsThenActivates() {
        Level second = game.go(Transition.to("B"));

        assertThat(game.hooks).containsExactly("build B", "deactivate A", "unload A", "activate B");
        assertThat(game.runningAt)
                .containsEntry("build B", "A")
                .containsEntry("deactivate A", "A")
                .containsEntry("activate B", "B");
        assertThat(levels.current()).contains(second);
        assertThat(simulation()).isSameAs(second.simulation());
        assertThat(game.loadedNames()).containsExactly("B");
        expectClosed(first);
    }

    @Test
    void theFirstComesFromNowhere() {
        levels.await(levels.unloadCurrent());
        game.go(Transition.to("B"));

        assertThat(game.events.getFirst()).isEqualTo("level:transition:start {from:null,to:B}");
    }

    @Test
    void theCurrentLevelRunsWhileFilesLoad() {
        CompletableFuture<Void> disk = new CompletableFuture<>();
        game.files = disk;
        CompletableFuture<Level> arrival = levels.transition("B");
        engine.frame(1 / 60.0);
        engine.frame(1 / 60.0);

        assertThat(first.simulation().tick()).isEqualTo(2);
        assertThat(game.eventTypes()).containsExactly("level:transition:start", "level:transition:progress");
        assertThat(levels.loading().map(Level::name)).contains("B");
        assertThat(arrival).isNotDone();

        disk.complete(null);
        engine.fixedFrame();

        assertThat(arrival).isCompleted();
        assertThat(levels.loading()).isEmpty();
        assertThat(simulation().tick()).isEqualTo(1);
    }

    @Test
    void aLevelThatIsKeptAliveStandsStillAndIsNotBuiltAgain() {
        engine.fixedFrame();
        long hash = simulation().stateHash();
        game.go(Transition.to("B").keepAlive());
        engine.fixedFrame();

        assertThat(game.go(Transition.to("A"))).isSameAs(first);
        assertThat(simulation().stateHash()).isEqualTo(hash);
        assertThat(game.hooks)
                .containsExactly("build B", "deactivate A", "activate B", "deactivate B", "unload B", "activate A");
        assertThat(warnings.messages()).isEmpty();
    }

    @Test
    void preloadingStopsAfterTheLoad() {
        game.go(Transition.to("B").preloadOnly());
        game.go(Transition.to("A").preloadOnly());

        assertThat(game.hooks).containsExactly("build B");
        assertThat(levels.current()).contains(first);
        assertThat(game.loadedNames()).containsExactly("A", "B");
        assertThat(game.eventTypes()).doesNotContain("level:transition:complete");
    }

    @Test
    void aTransitionToTheCurrentLevelRestartsIt() {
        long hash = simulation().stateHash();
        engine.fixedFrame();

        assertThat(game.go(Transition.to("A").keepAlive())).isNotSameAs(first);
        assertThat(game.hooks).containsExactly("deactivate A", "unload A", "build A", "activate A");
        assertThat(simulation().stateHash()).isEqualTo(hash);
        expectClosed(first);
    }

    @Test
    void forARestoreALoadedLevelIsBuiltAfreshAndSpawnsNothing() {
        Level preloaded = levels.await(levels.load("B"));
        game.clearLogs();

        game.go(Transition.to("B").forRestore());

        assertThat(game.hooks).containsExactly("unload B", "build B", "deactivate A", "unload A", "activate B");
        assertThat(simulation().entityCount()).isZero();
        expectClosed(preloaded);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            build B      | B | false | build B, unload B                            | A    | A
            deactivate A | B | false | build B, deactivate A                        | A    | A, B
            unload A     | B | false | build B, deactivate A, unload A              | idle | B
            activate B   | B | false | build B, deactivate A, unload A, activate B  | idle | B
            activate B   | B | true  | build B, deactivate A, activate B, activate A | A   | A, B
            deactivate A | A | false | deactivate A                                 | A    | A
            build A      | A | false | deactivate A, unload A, build A, unload A    | idle | ''
            activate A   | A | true  | deactivate A, unload A, build A, activate A  | idle | A
            """)
    void aFailurePutsBackTheFormerLevelIfItIsStillLoaded(
            String broken, String to, boolean keepAlive, String hooks, String running, String loaded) {
        game.broken.add(broken);

        assertThatIllegalStateException()
                .isThrownBy(() -> game.go(keepAlive ? Transition.to(to).keepAlive() : Transition.to(to)))
                .withMessage(broken + " is broken");

        assertThat(String.join(", ", game.hooks)).isEqualTo(hooks);
        assertThat(simulation().name()).isEqualTo(running);
        assertThat(levels.current().map(Level::name).orElse("idle")).isEqualTo(running);
        assertThat(String.join(", ", game.loadedNames())).isEqualTo(loaded);
        assertThat(game.events.getLast())
                .startsWith("level:transition:error")
                .contains(broken + " is broken", "from:A", "to:" + to);
        assertThat(game.eventTypes()).doesNotContain("level:transition:complete");
        assertThat(game.eventTypes().contains("level:error")).isEqualTo(broken.startsWith("build"));
        engine.fixedFrame();
        assertThat(simulation().tick()).isEqualTo(1);
    }

    @Test
    void anUnknownLevelIsNamedWithTheNearest() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> game.go(Transition.to("b")))
                .withMessage("The level 'b' is not registered. Did you mean 'B'?");

        assertThat(game.hooks).isEmpty();
        assertThat(game.eventTypes()).endsWith("level:transition:error");
    }

    @Test
    void aFailureThatNobodyWaitsForIsLoggedAndTheGameGoesOn() {
        game.broken.add("build B");
        CompletableFuture<Level> arrival = levels.transition("B");
        engine.fixedFrame();

        assertThat(arrival).isCompletedExceptionally();
        assertThat(warnings.messages()).singleElement().asString().contains("build B is broken");
        assertThat(first.simulation().tick()).isEqualTo(1);
    }

    @Test
    void cancellingAbandonsTheLoad() {
        game.files = new CompletableFuture<>();
        CompletableFuture<Level> arrival = levels.transition("B");
        engine.frame(0);
        Level abandoned = levels.loading().orElseThrow();

        arrival.cancel(false);
        engine.fixedFrame();

        assertThat(game.eventTypes()).endsWith("level:error", "level:transition:error");
        assertThat(levels.current()).contains(first);
        expectClosed(abandoned);
    }

    @Test
    void oneThatIsAskedForInAFixedFrameEndsInThatFrame() {
        engine.onStep(_ -> {
            var _ = levels.transition("B");
        });
        engine.fixedFrame();

        assertThat(simulation().name()).isEqualTo("B");
        assertThat(simulation().tick()).isZero();
    }

    @Test
    void aPauseCarriesOver() {
        engine.pause();
        game.go(Transition.to("B"));
        engine.fixedFrame();

        assertThat(simulation().tick()).isZero();
    }
}
