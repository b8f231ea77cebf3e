package dev.colonnade.samples;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.colonnade.asset.AssetRoots;
import dev.colonnade.audio.AudioOutput;
import dev.colonnade.engine.Display;
import dev.colonnade.engine.Engine;
import dev.colonnade.engine.EngineBuilder;
import dev.colonnade.gameplay.GameData;
import dev.colonnade.gameplay.Gameplay;
import dev.colonnade.gameplay.dialogue.AnswerRequestEmitter;
import dev.colonnade.gameplay.dialogue.Conversation;
import dev.colonnade.gameplay.item.Inventories;
import dev.colonnade.gameplay.language.Translation;
import dev.colonnade.gameplay.script.GameAction;
import dev.colonnade.gameplay.script.Verb;
import dev.colonnade.samples.village.Village;
import dev.colonnade.simulation.Simulation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class VillageTest {
    private static final Path ASSETS = Path.of("src/main/resources/assets");

    @Test
    void theCheckerFindsNothing() throws IOException {
        JsonNode facts = Outcome.of("inspect", ASSETS.resolve("village.yaml")).json();

        assertThat(facts.get("slots")).hasSize(3);
        assertThat(facts.get("problems")).isEmpty();
    }

    @Test
    void everyLineHasItsFrench() {
        GameData data = GameData.read(AssetRoots.folder(ASSETS).asset("village.yaml"));
        Translation french = data.translation("fr").orElseThrow();

        assertThat(data.lines()).isNotEmpty();
        assertThat(data.lines().stream()
                        .filter(line -> french.text(line.id()).isBlank())
                        .map(line -> line.id() + ": " + line.source()))
                .isEmpty();
    }

    @Test
    void bessSellsApplesAndBuysFangsWhileThePlayerCanPay(@TempDir Path user) {
        Village village = new Village();
        EngineBuilder builder = Engine.builder(village.simulation());
        village.configure(builder);
        try (Engine engine = builder.display(Display.NONE)
                .audioOutput(AudioOutput.SILENT)
                .userFolder(user)
                .open()) {
            village.start(engine);
            Gameplay game = village.gameplay();
            frames(engine, 2);
            assertThat(game.flow().goTo("village", 0, "to shop")).isTrue();
            frames(engine, 5);
            game.cinematics().stop();
            Simulation world = engine.simulation();
            long hero = game.hud().player();
            Inventories owned = world.service(Inventories.class);
            IntFunction<List<Long>> afterChoice = choice -> {
                world.emitter(AnswerRequestEmitter.class)
                        .emit(0, world.get(hero, Conversation.class).turn(), choice);
                frames(engine, 5);
                return Stream.of("coins", "apple", "fang")
                        .map(name -> owned.count(hero, name))
                        .toList();
            };
            game.story().run(GameAction.of(Verb.START_DIALOGUE, "bess").withObject("bess"));
            frames(engine, 5);

            assertThat(afterChoice.apply(0)).containsExactly(1L, 2L, 0L);
            assertThat(afterChoice.apply(0)).as("with one coin").containsExactly(1L, 2L, 0L);
            assertThat(afterChoice.apply(1)).as("with no fang").containsExactly(1L, 2L, 0L);
            game.story().run(GameAction.of(Verb.GIVE_ITEM, "fang"));
            frames(engine, 5);
            assertThat(afterChoice.apply(1)).containsExactly(11L, 2L, 0L);
            assertThat(afterChoice.apply(0)).containsExactly(9L, 3L, 0L);
            assertThat(afterChoice.apply(2)).containsExactly(9L, 3L, 0L);
            assertThat(world.get(hero, Conversation.class).phase()).isEqualTo(Conversation.Phase.NONE);
        }
    }

    private static void frames(Engine engine, int count) {
        for (int i = 0; i < count; i++) {
            engine.fixedFrame();
        }
    }

    @Test
    void anUnknownLanguageIsAWrongOption() {
        Outcome.of("village --autoplay --no-render --language de")
                .assertRefused(2, "--language must be one of [en, fr], not 'de'");
    }
}
