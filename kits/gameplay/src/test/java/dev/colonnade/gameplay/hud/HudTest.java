package dev.colonnade.gameplay.hud;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.ecs.Resource;
import dev.colonnade.gameplay.Playground;
import dev.colonnade.gameplay.TestGame;
import dev.colonnade.gameplay.actor.Player;
import dev.colonnade.gameplay.entity.PlayerCharacter;
import dev.colonnade.gameplay.player.PlayerCamera;
import dev.colonnade.gameplay.script.GameAction;
import dev.colonnade.gameplay.script.Verb;
import dev.colonnade.gameplay.ui.*;
import dev.colonnade.gameplay.ui.Bar;
import dev.colonnade.gameplay.ui.Button;
import dev.colonnade.gameplay.ui.Dialog;
import dev.colonnade.gameplay.ui.Hands;
import dev.colonnade.gameplay.ui.Label;
import dev.colonnade.gameplay.ui.Notice;
import dev.colonnade.gameplay.ui.Panel;
import dev.colonnade.gameplay.ui.TextWidget;
import dev.colonnade.input.*;
import dev.colonnade.input.Binding;
import dev.colonnade.input.GamepadButton;
import dev.colonnade.input.Key;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HudTest {
    @Resource
    record Journal(String owner, float seconds, List<String> notes, Map<String, Integer> kills) {}

    @TempDir
    private Path folder;

    @AutoClose
    private final Warnings warnings = new Warnings();

    @AutoClose
    private TestGame game;

    private Hud hud;

    @Test
    void theHudAndTheCameraCanTurnToAnotherPlayer() {
        Playground level = play("");
        PlayerCamera camera = game.gameplay.camera();
        long first = hud.player();
        long second = game.simulation().spawn(PlayerCharacter.class, new Player(1));
        hud.follow(() -> first);
        camera.follow(() -> first);

        hud.setPlayer(1);
        level.frames(2);
        assertThat(List.of(hud.player(), camera.player())).containsExactly(second, first);

        camera.setPlayer(1);
        level.frames(2);
        assertThat(camera.player()).isEqualTo(second);
    }

    @Test
    void widgetsFollowThePlayerAnEntityAndWhatCanBeUsed() {
        Playground level = play(
                """
                widgets:
                  - {id: health, type: bar, value: player.vitals.health.current, max: player.vitals.health.max,
                     text: "Health {player.vitals.health.current}"}
                  - {id: low, type: label, text: Careful, visibleWhen: player.vitals.health.current <= 25}
                  - {id: lever, type: label, text: "{entity.lever.position.z:1}"}
                  - {id: use, type: prompt}
                """,
                "lever: {entity: Prop, position: {x: 0, y: 0.5, z: -1.5}, config: {interactable: {label: 'Pull {it}'}}}");
        assertThat(hud.widget("low").isVisible()).isFalse();
        assertThat(hud.widget("use").isVisible()).isTrue();
        assertThat(List.of(text("health"), text("lever"), text("use")))
                .containsExactly("Health 100", "-1.5", "Pull {it}");

        level.run(GameAction.of(Verb.DAMAGE).withValue(75));
        level.run(GameAction.of(Verb.REMOVE, "lever"));
        level.frames(2);

        assertThat(hud.widget("health", Bar.class).share()).isEqualTo(0.25f);
        assertThat(hud.widget("low").isVisible()).isTrue();
        assertThat(hud.widget("use").isVisible()).isFalse();
        assertThat(List.of(text("health"), text("lever"))).containsExactly("Health 25", "");
        assertThat(warnings.messages).isEmpty();
    }

    @Test
    void aValueIsNeverReadAsATemplateOrTranslated() {
        open("""
                widgets:
                  - {id: line, type: label, text: "{{Hi}} {resource.journal.owner} {resource.journal.seconds:time}"}
                  - {id: name, type: textField, value: "{a}"}
                  - {id: echo, type: label, text: "{widget.name}"}
                """);
        write("{resource.journal.seconds} $1 \\ <b>%s</b> {", List.of());
        assertThat(text("line")).isEqualTo("{Hi} {resource.journal.seconds} $1 \\ <b>%s</b> { 1:05");
        assertThat(text("echo")).isEqualTo("{a}");

        hud.ui().setTranslation(text -> text.equals("{widget.name}") ? "{oops" : text.replace("Hi", "Hej"));
        write("Hi", List.of());
        assertThat(text("line")).isEqualTo("{Hej} Hi 1:05");
        assertThat(text("echo")).isEqualTo("{a}");
        assertThat(warnings.messages).singleElement().asString().contains("game.yaml:4:", "'{oops' is not used");
    }

    @Test
    void aListHasARowForEachItemAndKeepsTheFocus() {
        open("""
                widgets:
                  - {id: notes, type: list, modal: true, visible: true, items: resource.journal.notes,
                     row: {type: button, text: "- {item}"}}
                  - {id: kills, type: panel, items: resource.journal.kills, row: {type: label, text: "{item.key}={item.value}"}}
                """);
        write("", List.of("a", "b", "c"));
        new Hands(game.engine).tap(Key.ARROW_DOWN, Key.ARROW_DOWN);
        assertThat(rows("notes")).containsExactly("- a", "- b", "- c");
        assertThat(rows("kills")).containsExactly("rat=2");

        write("", List.of("x", "y"));

        assertThat(rows("notes")).containsExactly("- x", "- y");
        assertThat(hud.ui().focused().map(widget -> ((Button) widget).text())).contains("- y");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '|', textBlock = """
            v.list; true
            v.none; false
            not v.empty; true
            v.tenth == 0.1; true
            v.tenth>0.1; false
            v.list >= 2; true
            v.mode == firstPerson; true
            v.name != "Old Tom"; false
            v.flag == true; true
            """)
    void conditionsCompare(String condition, boolean holds) {
        open("widgets: [{id: it, type: label, visibleWhen: '%s'}]".formatted(condition));
        Map<String, ?> values = Map.of(
                "list",
                List.of(1, 2),
                "none",
                0,
                "empty",
                "",
                "tenth",
                0.1f,
                "mode",
                "FIRST_PERSON",
                "name",
                "Old Tom",
                "flag",
                true);
        hud.define("v", () -> values);
        game.frames(1);

        assertThat(hud.widget("it").isVisible()).isEqualTo(holds);
        assertThat(warnings.messages).isEmpty();
    }

    @Test
    void aHotkeyTogglesAMenuThatPausesAndItsButtonsRunScripts() {
        open("""
                hotkeys: {menu: {do: toggleWidget, name: pause}}
                widgets:
                  - {id: hint, type: label, text: Hint}
                  - id: pause
                    type: panel
                    modal: true
                    pause: true
                    children:
                      - {type: button, onClick: [{do: hideWidget, name: hint}, {do: notify, name: success, value: "{ok}"}]}
                """);
        game.engine.input().bind(Binding.trigger("menu", Key.ESCAPE), Binding.trigger("menu", GamepadButton.START));
        Hands hands = new Hands(game.engine);

        hands.tap(GamepadButton.START, GamepadButton.SOUTH);
        assertThat(game.engine.isPaused()).isTrue();
        assertThat(hud.widget("hint").isShown()).isFalse();
        assertThat(hud.ui().notices()).containsExactly(Notice.of("{ok}").withType(Notice.Type.SUCCESS));

        hands.tap(GamepadButton.START);
        assertThat(game.engine.isPaused()).isFalse();
        hands.tap(Key.ESCAPE, Key.ESCAPE);
        assertThat(hud.ui().menu()).isEmpty();

        hands.tap(Key.ESCAPE);
        CompletableFuture<Integer> answer = hud.ui().ask(Dialog.of("", "Sure?"));
        hud.showOnly(List.of("hint"));
        assertThat(answer).isCancelled();
        assertThat(game.engine.isPaused()).isFalse();
        assertThat(hud.widget("hint").isVisible()).isTrue();
    }

    @Test
    void aTextThatCodeSetsStaysAndAWrongIdIsRefused() {
        open("widgets: [{id: title, type: label, text: Old}]");
        hud.widget("title", Label.class).setText("{New}");
        game.frames(2);

        assertThat(text("title")).isEqualTo("{New}");
        assertThatThrownBy(() -> hud.widget("titel")).hasMessage("Unknown widget 'titel'. Did you mean 'title'?");
        assertThatThrownBy(() -> hud.widget("title", Bar.class)).hasMessageContaining("is a Label, not a Bar");
    }

    @Test
    void aWrongPathIsReportedOnceWithItsLineEvenWhileHidden() {
        play("""
                widgets:
                  - {type: label, text: "{player.vitals.helth.current}", visible: false}
                  - {type: label, text: "{resource.nothing}"}
                  - {type: bar, value: loading.progres}
                  - {type: label, text: "{palyer.vitals}"}
                  - {type: list, items: loading.progress, row: {type: label}}
                  - {type: prompt, action: jmup}
                """);

        assertThat(warnings.messages.stream().sorted())
                .satisfiesExactly(
                        message -> assertThat(message)
                                .contains("game.yaml:3:", "finds no 'helth'. Did you mean 'health'?"),
                        message -> assertThat(message).contains("game.yaml:4:", "finds no 'nothing'"),
                        message -> assertThat(message).contains("game.yaml:5:", "Did you mean 'loading.progress'?"),
                        message -> assertThat(message).contains("game.yaml:6:", "Did you mean 'player.vitals'?"),
                        message -> assertThat(message).contains("game.yaml:7:", "is not a list"),
                        message -> assertThat(message).contains("game.yaml:8:", "Did you mean 'jump'?"));
    }

    @Test
    void aFrameInWhichNothingChangesMakesNoGarbage() {
        play("""
                widgets:
                  - {type: bar, value: player.vitals.health.current, max: 100, text: "{player.vitals.health.current}"}
                  - {type: label, text: "{entity.hero.vitals.health} {loading.progress} {loading.message} {widget.s}"}
                  - {type: prompt}
                  - {type: prompt, action: jump, visibleWhen: player.aim.mode != none}
                  - {type: list, items: player.hitModes, row: {type: label, text: "{item}"}}
                  - {id: s, type: slider}
                  - {type: choice, options: [a]}
                  - {type: textField}
                  - {id: settings, type: settings, modal: true, visible: true, pause: true}
                """);
        Hands hands = new Hands(game.engine);
        hands.point(600, 300);
        hud.ui().notify(Notice.of("Hello").withSeconds(1000));

        for (int page = 0; page < 3; page++) {
            hands.tap(Key.PAGE_DOWN);
            hands.point(600, 250 + page);
            assertThat(Playground.garbageOf(() -> game.frames(20))).isZero();
        }
        assertThat(warnings.messages).isEmpty();
    }

    private Playground play(String yaml, String... objects) {
        Playground level = new Playground(folder, yaml, objects);
        game = level.game;
        hud = game.gameplay.hud();
        return level;
    }

    private void open(String yaml) {
        SimulationBuilder own = Simulation.builder("test").resource(new Journal("", 0, List.of(), Map.of()));
        game = TestGame.open(folder, TestGame.read(folder, yaml), own, _ -> {});
        hud = game.gameplay.hud();
    }

    private void write(String owner, List<String> notes) {
        game.simulation().setResource(new Journal(owner, 65.5f, notes, Map.of("rat", 2)));
        game.frames(1);
    }

    private String text(String id) {
        return hud.widget(id, TextWidget.class).text();
    }

    private List<String> rows(String id) {
        return hud.widget(id, Panel.class).children().stream()
                .map(row -> ((TextWidget) row).text())
                .toList();
    }
}
