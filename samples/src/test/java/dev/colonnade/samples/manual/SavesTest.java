package dev.colonnade.samples.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.State;
import dev.colonnade.engine.Display;
import dev.colonnade.engine.Engine;
import dev.colonnade.engine.EngineBuilder;
import dev.colonnade.replay.Recording;
import dev.colonnade.replay.Replay;
import dev.colonnade.save.SaveFile;
import dev.colonnade.save.SaveManager;
import dev.colonnade.simulation.Migrations;
import dev.colonnade.simulation.SaveGame;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The code of the pages on saves and replays. */
class SavesTest {
    @State
    record Wounds(int hp, int mana) {}

    @State
    record Standing(int health, int rank) {}

    @EntityClass(components = Wounds.class)
    interface Goblin {}

    @EntityClass(components = Standing.class)
    interface Orc {}

    @TempDir
    private Path folder;

    @Test
    void aSaveKeepsCustomDataAndConvertsToJson() {
        try (Engine engine = open(Engine.builder(Simulation.builder("mines")))) {
            SaveManager saves = engine.saves();
            saves.onBeforeSave(() -> Map.of("chapter", "The Mines"));
            saves.save("Before the dragon").join();

            SaveGame loaded = saves.load("Before the dragon").join();
            String chapter = loaded.header().custom().get("chapter").asString();

            SaveFile.write(SaveFile.read(saves.file("Before the dragon")), folder.resolve("dragon.json"));

            assertThat(chapter).isEqualTo("The Mines");
            assertThat(folder.resolve("dragon.json")).content().contains("\"custom\": {\"chapter\":\"The Mines\"}");
        }
    }

    @Test
    void anOldSaveIsMigrated() {
        try (Engine old = open(Engine.builder(Simulation.builder("mines").entityClasses(Goblin.class)))) {
            old.simulation().spawn(Goblin.class, new Wounds(42, 7));
            old.saves().save("old").join();
        }
        SimulationBuilder game = Simulation.builder("mines").entityClasses(Orc.class);

        Migrations migrations = Migrations.NONE
                .to(2, save -> save.renameClass("Goblin", "Orc"))
                .to(
                        3,
                        save -> save.entities("Orc")
                                .rename("hp", "health")
                                .compute("rank", orc -> orc.get("health").asLong() / 10)
                                .drop("mana"));
        EngineBuilder builder = Engine.builder(game).migrations(migrations);

        try (Engine engine = open(builder)) {
            engine.saves().load("old").join();
            assertThat(engine.simulation().get(engine.simulation().find("mines-1"), Standing.class))
                    .isEqualTo(new Standing(42, 4));
        }
    }

    @Test
    void aRunIsRecordedAndReplayed() {
        Path file = folder.resolve("run.replay");
        try (Engine engine = open(Engine.builder(Simulation.builder("mines")))) {
            engine.timer().after(0.1, engine::quit);
            try (Recording _ = Recording.start(engine, file)) {
                engine.run();
            }
        }
        try (Engine engine = open(Engine.builder(Simulation.builder("mines")))) {
            try (Replay replay = Replay.start(engine, file)) {
                replay.seek(replay.facts().steps() / 2);
                replay.playToEnd();
                Optional<Replay.Divergence> divergence = replay.divergence();
                assertThat(divergence).isEmpty();
            }
            assertThat(engine.simulation().tick())
                    .isPositive()
                    .isEqualTo(Replay.factsOf(file).steps());
        }
    }

    private Engine open(EngineBuilder builder) {
        return builder.display(Display.NONE).userFolder(folder).open();
    }
}
