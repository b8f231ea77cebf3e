package dev.colonnade.level;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.asset.AssetException;
import dev.colonnade.ecs.EachStep;
import dev.colonnade.ecs.event.Subscription;
import dev.colonnade.gltf.GltfFixture;
import dev.colonnade.level.config.LevelConfig;
import dev.colonnade.simulation.Simulation;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LevelManagerTest extends LevelFixture {
    interface Eavesdropper {
        @EachStep
        static void count(LevelProgressEvents progress, TransitionCompleteEvents complete, PurseRef purse) {
            purse.coins(purse.coins() + progress.eventCount() + complete.eventCount());
        }
    }

    @BeforeEach
    void defineLevels() {
        game.defineWithHero("A", 1);
        game.defineWithHero("B", 2);
    }

    @Test
    void loadingLeavesTheEngineAsItIsAndBuildsOnce() {
        Level level = levels.load("A").join();

        assertThat(levels.load("A").join()).isSameAs(level);
        assertThat(levels.level("A")).contains(level);
        assertThat(levels.current()).isEmpty();
        assertThat(simulation().name()).isEqualTo("idle");
        assertThat(simulation().tick()).isZero();
        assertThat(game.hooks).containsExactly("build A");
    }

    @Test
    void aLevelThatIsLeftIsToldOfWhileItIsStillCurrent() {
        List<String> left = new ArrayList<>();
        levels.beforeLeave(
                level -> left.add(level.name() + " in " + simulation().name()));
        for (String name : List.of("A", "B", "B")) {
            levels.await(levels.transition(name));
        }

        assertThat(left).containsExactly("A in A", "B in B");
    }

    @Test
    void eachLevelHasItsOwnNameSceneAndStep() {
        Level slow = levels.activate(
                        LevelConfig.builder("slow").fixedStepDuration(0.5).build())
                .join();
        Level usual = levels.load("A").join();
        engine.fixedFrame();

        assertThat(slow.simulation().tick()).isEqualTo(1);
        assertThat(slow.simulation().stepSeconds()).isEqualTo(0.5);
        assertThat(usual.simulation().stepSeconds()).isEqualTo(1 / 60.0);
        assertThat(usual.simulation().id(usual.spawnedEntities()[0])).isEqualTo("A-1");
        assertThat(engine.scene()).isSameAs(slow.scene()).isNotSameAs(usual.scene());
    }

    @Test
    void activatingKeepsTheFormerLevelAndDoesNothingForTheCurrentOne() {
        var _ = levels.activate("A");
        var _ = levels.activate("B");
        levels.await(levels.activate("B"));

        assertThat(game.hooks).containsExactly("build A", "activate A", "build B", "deactivate A", "activate B");
        assertThat(game.loadedNames()).containsExactly("A", "B");
        assertThat(game.eventTypes()).containsOnly("level:complete");
    }

    @Test
    void aFailedActivationGoesBack() {
        levels.await(levels.activate("A"));
        game.broken.add("activate B");

        assertThatIllegalStateException().isThrownBy(() -> levels.await(levels.activate("B")));
        assertThat(game.hooks).endsWith("activate B", "activate A");
        assertThat(simulation().name()).isEqualTo("A");
    }

    @Test
    void unregisteringUnloadsAndUnbinds() {
        Level level = levels.activate("A").join();
        levels.await(levels.unregister("nothing"));
        levels.await(levels.unregister("A"));

        expectClosed(level);
        assertThat(levels.config("A")).isEmpty();
        assertThat(levels.configs()).extracting(LevelConfig::name).containsExactly("B");
        assertThat(simulation().name()).isEqualTo("idle");
        assertThatThrownBy(() -> levels.await(levels.load("A"))).hasMessageContaining("not registered");
    }

    @Test
    void aLevelHoldsItsFilesUntilItIsUnloaded() {
        game.define("C", "", "preload: [/B/model.gltf]");
        levels.await(levels.load("C"));
        assertThat(engine.assets().references()).containsOnlyKeys("/B/model.gltf", "/C/model.gltf");

        levels.await(levels.unload("C"));
        assertThat(engine.assets().references()).isEmpty();
    }

    @Test
    void aFailedPreloadNamesEveryPathAndHoldsNothing() {
        game.define("C", "", "preload: [gone.glb, model.gltf, lost.ogg]");

        assertThatThrownBy(() -> levels.await(levels.load("C")))
                .isInstanceOf(AssetException.class)
                .hasMessageContainingAll("gone.glb", "lost.ogg");
        assertThat(game.events)
                .singleElement()
                .asString()
                .startsWith("level:error")
                .contains("gone.glb", "levelName:C");
        assertThat(engine.assets().references()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "scene: gone.glb,gone.glb: no such file",
        "scene: a.babylon,export the scene as glTF",
        "class: loged,Did you mean 'logged'?"
    })
    void whatIsMissingIsReportedWhereTheLevelNamesIt(String key, String cause) {
        GltfFixture.write(folder, "c.yaml", ("name: C\n" + key).getBytes(UTF_8));
        levels.register("c.yaml");

        assertThatThrownBy(() -> levels.await(levels.load("C")))
                .isInstanceOf(AssetException.class)
                .hasMessageContainingAll("c.yaml:2:1: ", cause);
    }

    @Test
    void aCustomLevelGetsItsDataAndItsResultsInTheOrderOfAsking() {
        CompletableFuture<String> slow = new CompletableFuture<>();
        List<String> steps = new ArrayList<>();
        levels.beforeBuild(_ -> steps.add("before"));
        levels.afterBuild(_ -> steps.add("after"));
        levels.beforeBuild(_ -> steps.add("removed")).close();
        levels.registerClass("custom", context -> new Level(context) {
            @Override
            protected void prepare() {
                await(slow, first -> {
                    steps.add(first);
                    await(CompletableFuture.completedFuture("nested"), steps::add);
                });
                await(CompletableFuture.completedFuture("quick"), steps::add);
            }

            @Override
            protected void buildScene() {
                steps.add("build " + config().config());
            }
        });
        CompletableFuture<Level> level = levels.load(
                LevelConfig.builder("C").levelClass("custom").config("laps", 3).build());
        engine.frame(0);
        engine.execute(() -> slow.complete("slow"));
        levels.await(level);

        assertThat(steps).containsExactly("before", "slow", "nested", "quick", "build {\"laps\":3}", "after");
    }

    @Test
    void progressRisesToAHundredAndNoEntityOrSystemHearsOfLoading() {
        open(Eavesdropper.class);
        defineLevels();
        Level first = game.go(Transition.to("A"));
        List<Integer> progress = new ArrayList<>();
        engine.bus().on(LevelProgressView.class, event -> progress.add(event.progress()));

        levels.await(levels.load("B"));
        engine.fixedFrame();

        assertThat(progress).isSorted().startsWith(0).endsWith(100).hasSizeGreaterThan(3);
        assertThat(first.simulation().resource(Playground.Purse.class).coins()).isZero();
    }

    @Test
    void waitingOnTheEnginesThreadDoesTheWork() throws Exception {
        assertThat(levels.load("A").thenApply(Level::name).join()).isEqualTo("A");
        assertThat(levels.load("B").get().name()).isEqualTo("B");
        levels.await(CompletableFuture.allOf(levels.unload("A"), levels.unload("B")));
        assertThat(levels.isBusy()).isFalse();

        game.files = new CompletableFuture<>();
        assertThatThrownBy(() -> levels.load("A").get(1, TimeUnit.MILLISECONDS)).isInstanceOf(TimeoutException.class);
    }

    @Test
    void waitingWhereNoWorkCanBeDoneIsRefused() {
        Subscription inStep = engine.onStep(_ -> levels.load("A").join());
        assertThatIllegalStateException().isThrownBy(engine::fixedFrame).withMessageContaining("between frames");
        inStep.close();

        levels.afterBuild(_ -> levels.load("B").join());
        assertThatIllegalStateException()
                .isThrownBy(() -> levels.await(levels.load("A")))
                .withMessageContaining("between frames");
    }

    @Test
    void aSubscriberThatThrowsDoesNotFailTheLoad() {
        engine.bus().on(LevelCompleteView.class, _ -> {
            throw new ArithmeticException();
        });
        CompletableFuture<Level> level = levels.transition("A");

        assertThatThrownBy(engine::fixedFrame).isInstanceOf(ArithmeticException.class);
        engine.fixedFrame();
        assertThat(level).isCompleted();
    }

    @Test
    void anotherThreadIsRefused() {
        assertThat(CompletableFuture.supplyAsync(() -> levels.load("A").isDone())
                        .handle((_, failure) -> failure)
                        .join())
                .hasMessageContaining("belongs to thread");
    }

    @Test
    void theEngineKeepsALevelsSimulationFromBeingReplaced() {
        game.go(Transition.to("A"));

        assertThatIllegalStateException()
                .isThrownBy(() -> engine.rebuild(Simulation.builder("other")))
                .withMessageContaining("The level 'A' is current");
    }

    @Test
    void closingTheEngineUnloadsAllAndCancelsTheRest() {
        Level current = game.go(Transition.to("A"));
        game.files = new CompletableFuture<>();
        CompletableFuture<Level> underWay = levels.load("B");
        engine.frame(0);
        Level unfinished = levels.loading().orElseThrow();

        engine.close();

        assertThat(underWay).isCancelled();
        assertThat(game.hooks).endsWith("unload B", "unload A");
        expectClosed(current);
        expectClosed(unfinished);
        assertThat(engine.assets().references()).isEmpty();
    }

    @Test
    void askingForTheNodesWhileTheyLoadSaysWhereToAsk() {
        game.defineWithHero("Early", 0);
        levels.registerClass("logged", context -> new GameLevel(context) {
            @Override
            protected void prepare() {
                super.prepare();
                var _ = nodes();
            }
        });

        assertThatIllegalStateException()
                .isThrownBy(() -> game.go(Transition.to("Early")))
                .withMessageContaining("Ask in buildScene, or in an action that is given to await");
    }
}
