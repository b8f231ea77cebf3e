package dev.colonnade.gameplay.quest;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.ecs.Entities;
import dev.colonnade.gameplay.GameData;
import dev.colonnade.gameplay.TestGame;
import dev.colonnade.gameplay.dialogue.internal.widget.DialogueBox;
import dev.colonnade.gameplay.hud.Hud;
import dev.colonnade.gameplay.internal.Texts;
import dev.colonnade.gameplay.language.Translation;
import dev.colonnade.gameplay.language.exchange.TranslationExchange;
import dev.colonnade.gameplay.script.GameAction;
import dev.colonnade.gameplay.script.Verb;
import dev.colonnade.gameplay.vitals.DamageEmitter;
import dev.colonnade.gameplay.vitals.HitMode;
import dev.colonnade.input.Key;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** One small story as the manual tells to write it, played over two levels, saved, changed and translated. */
class ErrandTest {
    private static final String GAME = """
            levels: [farm.yaml, cave.yaml]
            flow: {fade: 0}
            flowSlots: [{id: farm, level: Farm, widgets: [goals, log]}, {id: cave, level: Cave, arriveAt: mouth, widgets: [goals]}]
            languages: {start: en, list: [{code: fr, file: fr.yaml}]}
            widgets: [{id: goals, type: goal_tracker}, {id: log, type: quest_log, anchor: left}]
            dialogueTrees:
              weaver:
                nodes:
                  hi:
                    text: Who are you?
                    lineId: hi
                    versions: [{if: [met, trust > 0], text: You again., lineId: again}]
                    choices:
                      - text: A friend.
                        lineId: friend
                        if: not met
                        actions: [{do: set, name: met}, {do: add, name: trust, value: 1}, {do: startQuest, name: bat}]
                      - {text: Bye., lineId: bye}
            story:
              variables: {trust: {type: number}, met: {scope: object}}
              pages: {weaver: [{says: weaver}], twin: [{says: weaver}]}
              beats: {leave: {on: signal, signal: leave, actions: {do: next}}}
              quests:
                bat:
                  title: The bat
                  lineId: title
                  failIf: not alive.weaver
                  stages: [{journal: It is in the cave., lineId: journal, goals: [{kind: defeat, model: bat}]}]
            """;

    @TempDir
    Path folder;

    @AutoClose
    private TestGame game;

    @BeforeEach
    void writeLevels() {
        TestGame.write(folder, "fr.yaml", "title: La chauve-souris\n");
        TestGame.write(folder, "farm.yaml", """
                name: Farm
                physics: true
                objects:
                  floor: {entity: Prop, position: {x: 0, y: -0.5, z: 0}, config: {scale: {x: 50, z: 50}}}
                  hero: {entity: PlayerCharacter}
                  weaver: {entity: Npc, position: {x: 0, y: 0, z: -1.5}}
                  twin: {entity: Npc, position: {x: 9, y: 0, z: 0}}
                """);
        TestGame.write(folder, "cave.yaml", """
                name: Cave
                physics: true
                objects: {mouth: {entity: Zone}, bat: {entity: Npc, position: {x: 9, y: 0, z: 0}}}
                """);
    }

    @Test
    void aQuestThatATalkGivesOutlastsASaveAnUpdateAndItsGiversLevel() {
        open(GAME);
        assertThat(game.data.check()).isEmpty();
        assertThat(talk()).isEqualTo("Who are you?");
        game.engine.saves().save("mid").join();
        game.close();

        open(GAME.replace("variables: {", "variables: {added: {}, ").replace("[{journal", "[{n: 5, journal"));
        game.engine.saves().load("mid").join();
        settle();
        hud().widget("dialogue.choice.1").click();
        hud().widget("dialogue.choice.1").click();
        settle();
        assertThat(List.of("met@weaver", "not met@twin", "trust == 1", "quest.bat == 5"))
                .allMatch(this::holds);
        assertThat(talk()).isEqualTo("You again.");
        assertThat(hud().ui().find("dialogue.choice.1")).isEmpty();
        game.press(Key.ESCAPE, 1);

        game.gameplay.story().event("signal", "leave");
        settle();
        game.frames(31);
        assertThat(game.simulation().name()).isEqualTo("Cave");
        assertThat(List.of("status.bat == active", "trust == 1", "met@weaver")).allMatch(this::holds);
        game.simulation()
                .emitter(DamageEmitter.class)
                .emit(game.simulation().find("bat"), 1000, HitMode.DIRECT, Entities.NONE);
        game.frames(4);
        assertThat(holds("status.bat == finished")).isTrue();
    }

    @ParameterizedTest
    @EnumSource(TranslationExchange.Format.class)
    void whatATranslatorSendsBackShowsInTheWidgetsAsTheLanguageChanges(TranslationExchange.Format format)
            throws IOException {
        String title = "=1+1, \"la\" {bête}\nnoire";
        GameData data = TestGame.read(folder, GAME);
        Translation french = data.translation("fr").orElseThrow();
        Map<String, String> work = Map.of(
                "title",
                title,
                Texts.idOf("Defeat {name}"),
                "Vaincre {name}",
                Texts.idOf("Bat"),
                "la bête",
                Texts.idOf("Quests"),
                "Quêtes",
                Texts.idOf("There is no saved game"),
                "Aucune partie");
        TestGame.write(
                folder,
                "sent",
                new TranslationExchange(data.lines(), Translation.of(french.language(), work)).export(format));
        assertThat(new TranslationExchange(data.lines(), french)
                        .importFrom(folder.resolve("sent"), format)
                        .changed())
                .isEqualTo(work);
        open(GAME);
        game.gameplay.story().run(GameAction.of(Verb.START_QUEST, "bat"));
        game.frames(3);
        assertThat(texts("goals")).contains("The bat", "Defeat Bat");

        game.gameplay.languages().set("fr");
        game.frames(1);

        assertThat(texts("goals")).contains(title, "Vaincre la bête");
        assertThat(texts("log")).contains("Quêtes", title, "It is in the cave.");
        assertThat(hud().ui().translate("There is no saved game")).isEqualTo("Aucune partie");
    }

    private void open(String yaml) {
        game = TestGame.open(folder, yaml);
        settle();
    }

    private void settle() {
        do {
            game.frames(4);
        } while (game.gameplay.flow().isChanging());
        game.frames(3);
    }

    private String talk() {
        game.press(Key.E, 1);
        game.frames(3);
        return ((DialogueBox) hud().ui().menu().orElseThrow()).text();
    }

    private boolean holds(String condition) {
        return game.gameplay.story().check(condition);
    }

    private Hud hud() {
        return game.gameplay.hud();
    }

    private List<String> texts(String id) {
        return QuestWidgetsTest.texts(hud().widget(id)).toList();
    }
}
