package dev.colonnade.save;

import static dev.colonnade.save.Quest.go;
import static dev.colonnade.save.Quest.play;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.Json;
import dev.colonnade.ecs.SaveException;
import dev.colonnade.ecs.State;
import dev.colonnade.ecs.behavior.Behavior;
import dev.colonnade.ecs.behavior.OnEvent;
import dev.colonnade.ecs.event.EventView;
import dev.colonnade.ecs.event.Subscription;
import dev.colonnade.engine.Display;
import dev.colonnade.engine.Engine;
import dev.colonnade.input.Binding;
import dev.colonnade.input.Key;
import dev.colonnade.level.Level;
import dev.colonnade.level.LevelContext;
import dev.colonnade.level.config.LevelConfig;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.WorldTransforms;
import dev.colonnade.simulation.Migrations;
import dev.colonnade.simulation.SaveGame;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import dev.colonnade.simulation.internal.EngineAccess;
import dev.colonnade.simulation.internal.StepTap;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.logging.Logger;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SaveManagerTest {
    @State
    record Ear(int heard) {}

    @Behavior
    static final class Eavesdropping {
        @OnEvent("action:*")
        void hear(EventView action, EarRef ear) {
            ear.heard(ear.heard() + 1);
        }
    }

    @EntityClass(behaviors = Eavesdropping.class)
    interface Spy {}

    @TempDir
    private Path folder;

    @Test
    void aNewEngineGoesOnExactlyWithEveryLevelThatWasLoaded() {
        try (Engine straight = Quest.open(folder);
                Engine loaded = Quest.open(folder)) {
            go(straight, "town");
            play(straight, 5);
            go(straight, "cave");
            play(straight, 7);
            Quest.give(straight, 3);
            straight.saves().onBeforeSave(() -> Map.of("score", 12));
            straight.saves().save("Chapter 1/2: \"Höhle\"").join();

            go(loaded, "town");
            List<String> heard = new ArrayList<>();
            loaded.bus().trace("level:transition:*", event -> heard.add(event.eventType()));
            SaveGame save = loaded.saves().load("Chapter 1/2: \"Höhle\"").join();

            assertThat(save.header().custom().get("score").asLong()).isEqualTo(12);
            assertThat(heard).startsWith("level:transition:start").endsWith("level:transition:complete");
            for (String level : List.of("cave", "town")) {
                for (Engine engine : List.of(straight, loaded)) {
                    engine.levels().activate(level).join();
                    play(engine, 4);
                }
                assertThat(loaded.simulation().stateHash())
                        .isEqualTo(straight.simulation().stateHash());
            }
            Simulation cave = loaded.levels().level("cave").orElseThrow().simulation();
            assertThat(cave.get(cave.find("cave-1"), Quest.Purse.class).coins()).isEqualTo(3);
        }
    }

    @Test
    void aSaveIsOfTheMomentOfTheCallAndALoadComesAfterIt() {
        try (Engine engine = Quest.builder(folder).open()) {
            long knight = engine.simulation().spawn(Quest.Knight.class, new Position(1, 2, 3));
            long hash = engine.simulation().stateHash();
            CompletableFuture<Thread> told = engine.saves().save("quick").thenApply(_ -> Thread.currentThread());
            engine.simulation().despawn(knight);

            engine.saves().load("quick").join();

            assertThat(told).isCompletedWithValue(Thread.currentThread());
            assertThat(engine.simulation().stateHash()).isEqualTo(hash);
            assertThat(engine.simulation().service(WorldTransforms.class).position(knight, new Vector3f()))
                    .isEqualTo(new Vector3f(1, 2, 3));
        }
    }

    @Test
    void aSaveWithNoCurrentLevelLeavesTheLevelThatIsRunning() {
        try (Engine engine = Quest.open(folder)) {
            engine.simulation().spawn(Quest.Knight.class);
            engine.saves().save("menu").join();
            engine.simulation().spawn(Quest.Knight.class);
            go(engine, "town");

            engine.saves().load("menu").join();

            assertThat(engine.levels().loaded()).isEmpty();
            assertThat(engine.simulation().entityCount()).isEqualTo(1);
        }
    }

    @Test
    void aFailedLoadLeavesTheRunningGameAsItWas() throws IOException {
        try (Engine old = Quest.open(folder)) {
            old.simulation().spawn(Quest.Knight.class);
            old.saves().save("menu").join();
            go(old, "town");
            go(old, "cave");
            old.saves().save("good").join();
        }
        Migrations wrong = Migrations.NONE.to(2, save -> save.entities("Knight").rename("coins", "gold"));
        try (Engine engine =
                Quest.withLevels(Quest.builder(folder).migrations(wrong).open())) {
            byte[] bytes = Files.readAllBytes(engine.saves().file("good"));
            Path cut = Files.write(engine.saves().file("cut"), Arrays.copyOf(bytes, bytes.length - 9));
            go(engine, "town");
            play(engine, 3);
            Simulation running = engine.simulation();
            long hash = running.stateHash();

            Map.of(
                            "good",
                            "good.sav: cave: Knight: the game no longer has 'gold'",
                            "menu",
                            "no longer has 'gold'",
                            "cut",
                            "cut.sav: is cut short in simulation 2",
                            "none",
                            "none.sav: no such file")
                    .forEach((slot, message) -> assertThatExceptionOfType(SaveException.class)
                            .isThrownBy(
                                    () -> engine.levels().await(engine.saves().load(slot)))
                            .withMessageContaining(message));

            assertThat(engine.simulation()).isSameAs(running);
            assertThat(running.stateHash()).isEqualTo(hash);
            assertThat(engine.levels().loaded()).hasSize(1);
            assertThat(cut).hasSize(bytes.length - 9L);
        }
    }

    @Test
    void twoHooksCannotGiveOneField() {
        try (Engine engine = Quest.open(folder)) {
            engine.saves().onBeforeSave(() -> Map.of("score", 1));
            Subscription second = engine.saves().onBeforeSave(() -> Map.of("score", 2));

            assertThatIllegalStateException()
                    .isThrownBy(() -> engine.saves().save("a").join())
                    .withMessageContaining("'score'");
            second.close();
            assertThat(engine.saves().save("a").join().header().custom()).isEqualTo(Json.of(Map.of("score", 1)));
        }
    }

    @Test
    void slotsKeepTheirNamesAndStayInTheFolder() throws IOException {
        List<String> names = List.of("../up", "CON", "a b+c", "100%", "保存", "x.previous");
        try (Engine engine = Quest.open(folder)) {
            assertThat(engine.saves().slots()).isEmpty();
            names.forEach(name -> engine.saves().save(name).join());
            engine.saves().save("CON").join();
            Files.writeString(engine.saves().file("junk"), "junk");

            List<SaveSlot> slots = engine.saves().slots();
            assertThat(slots)
                    .extracting(SaveSlot::name)
                    .containsAll(names)
                    .hasSize(7)
                    .endsWith("junk");
            assertThat(slots).allMatch(slot -> slot.file().getParent().equals(folder.resolve("saves")));
            assertThat(slots.getLast().header()).isEmpty();
            assertThatIllegalArgumentException().isThrownBy(() -> engine.saves().file(" "));
        }
    }

    @Test
    void closingTheEngineFinishesASave() {
        Path file = folder.resolve("last.json");
        try (Engine engine = Quest.open(folder)) {
            engine.simulation().spawnMany(Quest.Knight.class, 2000);
            engine.onTeardown(() -> {
                var _ = engine.saves().save(file);
            });
        }
        assertThat(SaveFile.read(file).running().entityCount()).isEqualTo(2000);
    }

    @Test
    void whatALevelDoesWhenItIsActivatedDoesNotCountTwiceAndAHeldKeyStaysHeld() {
        final class Inn extends Level {
            Inn(LevelContext context) {
                super(context);
            }

            @Override
            protected void buildScene() {}

            @Override
            protected void onActivate() {
                simulation().spawn(Quest.Knight.class);
                simulation().emitter(GiftEmitter.class).emit(1, "the host");
            }
        }
        try (Engine engine = Quest.open(folder)) {
            engine.levels().registerClass("inn", Inn::new);
            engine.levels()
                    .activate(LevelConfig.builder("inn").levelClass("inn").build())
                    .join();
            engine.input().devices().key(Key.D, true);
            play(engine, 3);
            engine.saves().save("quick").join();
            play(engine, 3);
            long hash = engine.simulation().stateHash();

            engine.saves().load("quick").join();
            play(engine, 3);

            assertThat(engine.simulation().entityCount()).isEqualTo(1);
            assertThat(Quest.coins(engine, "inn")).isEqualTo(1);
            assertThat(engine.simulation().stateHash()).isEqualTo(hash);
        }
    }

    @Test
    void aSaveOfALevelThatIsNotRegisteredIsRefusedByName() {
        try (Engine engine = Quest.open(folder)) {
            go(engine, "cave");
            engine.saves().save("quick").join();
            engine.levels().unregister("cave").join();

            assertThatExceptionOfType(SaveException.class)
                    .isThrownBy(() -> engine.levels().await(engine.saves().load("quick")))
                    .withMessageContainingAll("quick.sav: has the level 'cave'", "[town]");
        }
    }

    @Test
    void aSaveThatFailsWithNoFrameLeftToTellOfItIsLogged() throws IOException, InterruptedException {
        Path blocked = Files.writeString(folder.resolve("file"), "").resolve("lost.sav");
        Path next = folder.resolve("next.sav");
        List<String> logged = new CopyOnWriteArrayList<>();
        Logger logger = Logger.getLogger(SaveManager.class.getName());
        logger.setFilter(entry -> !logged.add(entry.getMessage()));
        try (Engine engine = Quest.open(folder)) {
            var _ = engine.saves().save(blocked);
            var _ = engine.saves().save(next);
            while (!Files.exists(next)) {
                Thread.sleep(1);
            }
        } finally {
            logger.setFilter(null);
        }
        assertThat(logged).singleElement().asString().contains("lost.sav: the game cannot be saved");
    }

    @Test
    void anActionThatWaitsForAPatternLoadsIntoALevelThatHasNoRouterYet() {
        SimulationBuilder game = Simulation.builder("game").entityClasses(Spy.class);
        try (Engine engine =
                Engine.builder(game).display(Display.NONE).userFolder(folder).open()) {
            engine.input().bind(Binding.value("right", Key.D));
            engine.levels().activate(LevelConfig.builder("hall").build()).join();
            long spy = engine.simulation().spawn(Spy.class);
            engine.input().devices().key(Key.D, true);
            engine.frame(0);
            // A recording's saves are taken here, when the router has delivered the step's input.
            List<SaveGame> taken = new ArrayList<>();
            try (StepTap _ = engine.simulation().service(EngineAccess.class).tap(new StepTap.Listener() {
                @Override
                public void beforeStep(StepTap tap) {
                    taken.add(engine.saves().capture(Map.of()).get());
                }

                @Override
                public void afterStep(StepTap tap) {}
            })) {
                play(engine, 1);
            }
            engine.input().devices().key(Key.D, false);
            play(engine, 1);

            engine.saves().load(taken.getFirst()).join();
            play(engine, 1);

            assertThat(engine.simulation().get(spy, Ear.class).heard()).isEqualTo(1);
        }
    }

    @Test
    void anAutosaveInTheMiddleOfARestartIsRefusedAndLeavesTheSlot() {
        try (Engine engine = Quest.open(folder)) {
            go(engine, "town");
            engine.saves().save("auto").join();
            List<CompletableFuture<SaveGame>> autosaves = new ArrayList<>();
            engine.levels().afterBuild(_ -> autosaves.add(engine.saves().save("auto")));

            engine.levels().transition("town").join();

            assertThatExceptionOfType(SaveException.class)
                    .isThrownBy(() -> engine.levels().await(autosaves.getFirst()))
                    .withMessageContaining("between levels");
            assertThat(SaveFile.read(engine.saves().file("auto")).header().currentLevel())
                    .contains("town");
        }
    }
}
