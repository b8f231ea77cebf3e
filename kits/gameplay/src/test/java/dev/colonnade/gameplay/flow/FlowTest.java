package dev.colonnade.gameplay.flow;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.asset.AssetException;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.Json;
import dev.colonnade.ecs.Resource;
import dev.colonnade.gameplay.TestGame;
import dev.colonnade.gameplay.actor.Hold;
import dev.colonnade.gameplay.actor.Player;
import dev.colonnade.gameplay.script.GameAction;
import dev.colonnade.gameplay.script.Script;
import dev.colonnade.gameplay.script.Verb;
import dev.colonnade.replay.Recording;
import dev.colonnade.replay.Replay;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.SceneEntity;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FlowTest {
    private static final String GAME = """
            levels: [yard.yaml, cave.yaml, broken.yaml]
            cinematics:
              shots: {look: {length: 1, from: {z: 7}, lookAt: hero}}
              sequences: {opening: [look]}
            flowSlots:
              - {id: title, screenType: title}
              - {id: intro, level: Yard, cinematic: {sequence: opening, next: "demo|yard"}}
              - {id: broken, level: Broken}
              - {id: yard, level: Yard, onEnter: {do: signal, name: hello}}
              - {id: cave, label: The Cave, level: Cave, arriveAt: hero}
              - {id: end, screenType: end}
              - {id: menu, screenType: title, level: Yard, backdrop: look}
            """;

    @EntityClass(components = {Player.class, Hold.class})
    interface Traveller extends SceneEntity {}

    @Resource
    record Purse(int coins) {}

    @TempDir
    Path folder;

    private TestGame game;
    private GameFlow flow;
    private final List<String> notices = new ArrayList<>();

    @BeforeEach
    void start() {
        TestGame.write(folder, "yard.yaml", "{name: Yard, objects: {hero: {entity: Traveller}}}");
        TestGame.write(
                folder,
                "cave.yaml",
                "{name: Cave, objects: {hero: {entity: Traveller, position: {x: 5, y: 0, z: 0}}}}");
        TestGame.write(folder, "broken.yaml", "name: Broken\nobjects: {hero: {entity: Nobody}}");
        open(GAME);
        game.frames(20);
    }

    private void open(String yaml) {
        close();
        SimulationBuilder own =
                Simulation.builder("flow").entityClasses(Traveller.class).resource(Purse.class);
        game = TestGame.open(folder, TestGame.read(folder, yaml), own, _ -> {});
        flow = game.gameplay.flow();
        flow.carry(Purse.class);
        game.gameplay.scripts().on(Verb.NOTIFY, action -> notices.add(action.value()));
    }

    @AfterEach
    void close() {
        if (game != null) {
            game.close();
        }
    }

    private String slot() {
        return flow.current().orElseThrow();
    }

    private void goTo(String slot) {
        assertThat(flow.goTo(slot, "test")).isTrue();
        game.frames(40);
    }

    private void run(GameAction action) {
        game.gameplay.scripts().run(Script.of(action));
        game.frames(40);
    }

    @Test
    void aChangeFadesOutWithTheGamePausedAndFadesIn() {
        assertThat(slot()).isEqualTo("title");
        long tick = game.simulation().tick();
        assertThat(flow.next("play")).isTrue();
        game.frames(6);
        assertThat(flow.fade()).isCloseTo(0.4, within(1e-6));
        assertThat(game.simulation().tick()).isEqualTo(tick);
        assertThat(flow.goTo("cave", "too soon")).isFalse();

        game.frames(12);
        assertThat(slot()).isEqualTo("intro");
        assertThat(flow.fade()).isBetween(0.7, 0.9);
        assertThat(flow.loadingPercent()).isPositive();
        game.frames(15);
        assertThat(flow.fade()).isZero();
        assertThat(game.engine.isPaused()).isFalse();
    }

    @Test
    void aCinematicSlotGoesOnToTheFirstSlotThatExistsInTheSameLevel() {
        List<Json> actions = game.record("story:actionRun");
        goTo("intro");
        Simulation level = game.simulation();
        assertThat(game.gameplay.cinematics().isPlaying()).isTrue();

        game.frames(40);

        assertThat(slot()).isEqualTo("yard");
        assertThat(game.simulation()).isSameAs(level);
        assertThat(actions).extracting(action -> action.get("name").asString()).containsExactly("opening", "hello");
        assertThat(flow.log().getLast()).hasToString("intro -> yard at tick 61: the cinematic ended: done");
    }

    @Test
    void playersAndResourcesGoAlongUntilATitle() {
        goTo("yard");
        game.simulation().addTag(game.simulation().find("hero"), "veteran");
        game.simulation().setResource(new Purse(7));

        goTo("The Cave");
        long hero = game.simulation().find("hero");
        assertThat(game.simulation().tags(hero)).contains("veteran");
        assertThat(game.simulation().get(hero, Position.class).x()).isEqualTo(5);
        assertThat(game.simulation().entityCount()).isEqualTo(1);

        run(GameAction.of(Verb.NEXT));
        assertThat(game.engine.levels().loaded()).isEmpty();
        assertThat(game.simulation().resource(Purse.class).coins()).isEqualTo(7);
        run(GameAction.of(Verb.GO_TO, "title"));
        assertThat(game.simulation().resource(Purse.class).coins()).isZero();
    }

    @Test
    void aMenuOverALevelHoldsItsPlayerAndShowsItsBackdrop() {
        goTo("menu");
        assertThat(game.simulation()
                        .get(game.simulation().find("hero"), Hold.class)
                        .reasons())
                .isEqualTo(Hold.SCREEN);
        assertThat(game.engine.scene().camera().position().z()).isEqualTo(7);
        assertThat(flow.next("there is none")).isFalse();

        Simulation backdrop = game.simulation();
        goTo("yard");
        assertThat(game.simulation()).isNotSameAs(backdrop);
        assertThat(game.simulation()
                        .get(game.simulation().find("hero"), Hold.class)
                        .reasons())
                .isZero();
    }

    @Test
    void aRestartBuildsTheLevelAgain() {
        goTo("yard");
        game.simulation().despawn(game.simulation().find("hero"));
        run(GameAction.of(Verb.RESTART).withValue("stuck"));
        assertThat(game.simulation().entityCount()).isEqualTo(1);
        assertThat(flow.log().getLast().reason()).isEqualTo("stuck");
    }

    @Test
    void aLoadReturnsToItsSlotWithoutEnteringItAgain() {
        run(GameAction.of(Verb.LOAD, "quick"));
        goTo("yard");
        run(GameAction.of(Verb.SAVE, "quick"));
        goTo("cave");
        List<Json> entered = game.record("flow:entered");

        run(GameAction.of(Verb.LOAD, "quick"));

        assertThat(slot()).isEqualTo("yard");
        assertThat(entered).isEmpty();
        assertThat(notices).containsExactly("There is no saved game", "Saved", "Loaded");
    }

    @Test
    void aSaveFromDuringAFadeGoesOnWithTheChangeInANewRun() {
        goTo("yard");
        flow.next("won");
        game.frames(3);
        game.engine.saves().save("late").join();

        open(GAME.replace("flowSlots:", "flow: {start: intro}\nflowSlots:"));
        game.engine.levels().awaitAll();
        game.engine.saves().load("late").join();
        game.frames(1);
        assertThat(game.gameplay.cinematics().isPlaying()).isFalse();
        game.frames(40);

        assertThat(slot()).isEqualTo("cave");
    }

    @Test
    void aRecordingOfAllSlotsPlaysBack() {
        Path file = folder.resolve("run.replay");
        try (Recording _ = Recording.start(game.engine, file)) {
            goTo("intro");
            game.frames(60);
            run(GameAction.of(Verb.NEXT));
        }
        long hash = game.simulation().stateHash();

        open(GAME);
        game.engine.levels().awaitAll();
        try (Replay replay = Replay.startTrusted(game.engine, file)) {
            for (int frame = 0; frame < 500 && !replay.isFinished(); frame++) {
                game.frames(1);
            }
            assertThat(replay.divergence()).isEmpty();
            assertThat(game.simulation().stateHash()).isEqualTo(hash);
            assertThat(slot()).isEqualTo("cave");
        }
    }

    @Test
    void aLevelThatTheGameStartsItselfGetsItsSlot() {
        game.enter("Cave");
        game.frames(1);
        assertThat(slot()).isEqualTo("cave");
    }

    @Test
    void aLevelThatCannotLoadLeavesTheGameWhereItWas() {
        goTo("yard");
        goTo("broken");
        assertThat(slot()).isEqualTo("yard");
        assertThat(game.engine.isPaused()).isFalse();
        assertThat(flow.fade()).isZero();
        assertThat(flow.log().getLast().error()).contains("broken.yaml:2:18: unknown entity class 'Nobody'");
        assertThat(notices).containsExactly("broken could not be loaded");
    }

    @Test
    void aFirstLevelThatCannotLoadEndsTheGameWithItsError() {
        open(GAME + "flow: {start: broken}");
        assertThatThrownBy(() -> game.frames(2))
                .isInstanceOf(AssetException.class)
                .hasMessageContaining("broken.yaml:2:18");
    }

    @Test
    void theLogKeepsTheLastForty() {
        for (int i = 0; i < 45; i++) {
            flow.goTo(i % 2 == 0 ? "end" : "title", 0, "turn " + i);
            game.frames(1);
        }
        assertThat(flow.log()).hasSize(40);
        assertThat(flow.log().getFirst().reason()).isEqualTo("turn 5");
        assertThat(game.engine.console().execute("flow")).contains("title -> end", "turn 44");
    }

    @Test
    void mistakesNameTheirLines() {
        assertThat(TestGame.read(folder, """
                        levels: [yard.yaml]
                        flowSlots:
                          - {id: a, level: Yadr}
                          - {id: a}
                          - {id: c, screenType: cinematic, level: Yard, bgm: tune}
                          - {id: d, level: Yard, cinematic: {sequence: s, next: x}}
                        """).check())
                .extracting(finding ->
                        finding.where().line() + " " + finding.message().split("\\.| at ", 2)[0])
                .containsExactly(
                        "3 unknown level 'Yadr'",
                        "4 the level slot 'a' needs a 'level'",
                        "4 the slot 'a' is already defined",
                        "5 the cinematic slot 'c' needs a 'cinematic' with a 'sequence'",
                        "5 unknown sound 'tune'",
                        "6 unknown sequence 's'",
                        "6 unknown slot 'x'");
    }
}
