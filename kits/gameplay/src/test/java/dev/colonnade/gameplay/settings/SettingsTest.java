package dev.colonnade.gameplay.settings;

import static dev.colonnade.input.GamepadButton.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.colonnade.audio.AudioManager;
import dev.colonnade.audio.AudioOutput;
import dev.colonnade.gameplay.Gameplay;
import dev.colonnade.gameplay.TestGame;
import dev.colonnade.gameplay.hud.Warnings;
import dev.colonnade.gameplay.player.Controls;
import dev.colonnade.gameplay.player.LookSettings;
import dev.colonnade.gameplay.ui.*;
import dev.colonnade.gameplay.ui.Button;
import dev.colonnade.gameplay.ui.Hands;
import dev.colonnade.gameplay.ui.Label;
import dev.colonnade.gameplay.ui.Notice;
import dev.colonnade.gameplay.ui.Ui;
import dev.colonnade.gameplay.ui.Widget;
import dev.colonnade.input.*;
import dev.colonnade.input.Binding;
import dev.colonnade.input.GamepadButton;
import dev.colonnade.input.InputRouter;
import dev.colonnade.input.Key;
import dev.colonnade.input.Source;
import dev.colonnade.render.Graphics;
import dev.colonnade.scene.internal.draw.SceneFrames;
import dev.colonnade.simulation.Simulation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SettingsTest {
    private static final String GAME = """
            levels: [hall.yaml]
            hotkeys: {menu: {do: toggleWidget, name: settings}}
            widgets: [{id: settings, type: settings, modal: true, pause: true, actionNames: {jump: Leap}}]
            """;

    @TempDir
    private Path folder;

    @AutoClose
    private final Warnings warnings = new Warnings();

    @AutoClose
    private TestGame game;

    private Hands hands;
    private Ui ui;

    @Test
    void whatAGamepadSetsIsInForceInTheNextRunAndLevel() throws IOException {
        start();
        hands.tap(START, DPAD_DOWN, DPAD_LEFT, DPAD_DOWN, DPAD_LEFT, DPAD_LEFT);
        hands.tap(
                RIGHT_BUMPER, DPAD_DOWN, DPAD_LEFT, DPAD_DOWN, DPAD_RIGHT, DPAD_DOWN, DPAD_RIGHT, DPAD_DOWN, DPAD_LEFT);
        hands.tap(RIGHT_BUMPER, DPAD_DOWN, DPAD_RIGHT, DPAD_RIGHT, DPAD_DOWN, SOUTH, EAST);
        assertThat(ui.menu()).isEmpty();

        start();
        game.enter("Hall");

        AudioManager audio = game.engine.audio().orElseThrow();
        assertThat(List.of(audio.playerMasterVolume(), audio.playerVolume("music")))
                .containsExactly(0.95f, 0.9f);
        assertThat(ui.scale()).isEqualTo(0.9f);
        assertThat(LookSettings.of(game.engine.input()).sensitivity()).isCloseTo(1.2f, within(1e-5f));
        assertThat(LookSettings.of(game.engine.input()).invertY()).isTrue();
        Graphics drawn = new SceneFrames(game.engine.simulation()).frame(1).graphics();
        assertThat(List.of(drawn.shadows().mapSize(), drawn.samples())).containsExactly(1024, 1);
        assertThat(drawn.postProcessing().bloom()).isEmpty();
        assertThat(Files.readAllLines(file("settings.yaml")))
                .containsExactly(
                        "formatVersion: 1",
                        "antialiasing: off",
                        "effects: off",
                        "invertLook: true",
                        "lookSensitivity: 1.2",
                        "shadows: low",
                        "uiScale: \"90%\"");

        game.gameplay.settings().reset(Settings.GRAPHICS);
        drawn = new SceneFrames(game.engine.simulation()).frame(1).graphics();
        assertThat(List.of(drawn.shadows().mapSize(), drawn.samples())).containsExactly(2048, 4);
        assertThat(drawn.postProcessing().bloom()).isPresent();
        assertThat(warnings.messages).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(floats = {1, 1.5f})
    void aGamepadReachesEveryControlInsideTheWindow(float scale) {
        start();
        ui.setScale(scale);
        hands.tap(START);
        for (int page = 0; page < 4; page++) {
            hands.tap(RIGHT_BUMPER);
            Set<Widget> wanted = ui.widgets()
                    .filter(widget -> widget.id().startsWith("settings."))
                    .collect(Collectors.toSet());
            for (int row = 0; row < 25; row++) {
                boolean isRowOfButtons = ui.focused().orElseThrow() instanceof Button;
                for (GamepadButton step : isRowOfButtons
                        ? List.of(DPAD_LEFT, DPAD_LEFT, DPAD_LEFT, DPAD_RIGHT, DPAD_RIGHT, DPAD_RIGHT, DPAD_DOWN)
                        : List.of(DPAD_DOWN)) {
                    hands.tap(step);
                    Widget focus = ui.focused().orElseThrow();
                    wanted.remove(focus);
                    assertThat(focus.bounds().y())
                            .isBetween(0f, 800 - focus.bounds().height());
                    assertThat(focus.bounds().x())
                            .isBetween(0f, 1280 - focus.bounds().width());
                }
            }
            assertThat(wanted).extracting(Widget::id).isEmpty();
        }
    }

    @Test
    void rebindingShowsConflictsIsKeptAndCanBeReset() {
        openKeys();
        rebind("jump.key1", Key.E);
        rebind("-right.key2", Key.ARROW_DOWN);
        assertThat(ui.focused().map(Widget::id)).contains("settings.-right.key2");
        rebind("run.button2", EAST);
        rebind("crouch.key1", Key.ESCAPE);
        assertThat(List.of(
                        cell("jump.key1"),
                        cell("interact.key1"),
                        cell("-right.key2"),
                        cell("crouch.button1"),
                        cell("crouch.key1")))
                .containsExactly("⚠ E", "⚠ E", "⚠ ↓", "⚠ B", "C");
        ui.focus(widget("interact.key1"));
        game.frames(1);
        assertThat(ui.widgets())
                .anyMatch(one -> one instanceof Label label && label.text().equals("E – also used for: Leap"));
        hands.tap(WEST);

        openKeys();
        InputRouter input = game.engine.input();
        assertThat(input.bindings("jump")).extracting(Binding::source).containsExactly(Key.E, SOUTH);
        assertThat(input.bindings("interact")).extracting(Binding::source).containsExactly(NORTH);
        assertThat(input.bindings("right"))
                .contains(Binding.value("right", Key.ARROW_DOWN).inverted());
        assertThat(cell("jump.key1")).isEqualTo("E");

        hands.click(widget("reset"));
        hands.tap(DPAD_RIGHT, SOUTH);
        assertThat(input.config().bindings()).containsAll(Controls.defaultBindings());
        start();
        assertThat(game.engine.input().config().bindings()).containsAll(Controls.defaultBindings());
        assertThat(warnings.messages).isEmpty();
    }

    @Test
    void aCaptureTimesOutAndRefusesWhatCannotWork() {
        openKeys();
        List<Binding> before = game.engine.input().config().bindings();
        ui.focus(widget("jump.button1"));
        hands.tap(SOUTH);
        hands.await(5.1);
        hands.tap(NORTH);

        ui.focus(widget("forward.key1"));
        hands.tap(SOUTH);
        hands.devices.wheel(0, 1);
        game.frames(1);
        ui.focus(widget("menu.button1"));
        hands.tap(WEST);

        assertThat(game.engine.input().config().bindings()).isEqualTo(before);
        assertThat(ui.notices())
                .extracting(Notice::text)
                .containsExactly("That needs a key or a button", "This can be changed, but not cleared");
    }

    @Test
    void anOlderGamesBindingsLeaveNewActionsTheirDefaults() throws IOException {
        save("bindings.yaml", """
                bindings:
                  - {kind: trigger, action: jump, input: {device: {type: keyboard}, sourceType: key, sourceKey: KeyJ}}
                """);
        start();

        assertThat(game.engine.input().bindings("jump"))
                .extracting(Binding::source)
                .containsExactly(Key.J);
        assertThat(game.engine.input().bindings("menu")).hasSize(2);
        assertThat(warnings.messages).isEmpty();
    }

    @Test
    void damagedFilesAreReportedAndKept() throws IOException {
        String settings = "shadows: lwo\nuiScale: 125%\nlanguage: 010\n";
        save("settings.yaml", settings);
        save("bindings.yaml", "bindings: [{");
        openKeys();
        assertThat(warnings.messages)
                .satisfiesExactly(
                        text -> assertThat(text).contains("settings.yaml:1:1", "Did you mean 'low'?"),
                        text -> assertThat(text).contains("bindings.yaml:1:"));
        assertThat(ui.notices()).isNotEmpty();
        assertThat(ui.scale()).isEqualTo(1.25f);

        rebind("jump.key1", Key.J);
        hands.tap(LEFT_BUMPER, DPAD_DOWN, DPAD_DOWN, SOUTH);
        hands.await(1.1);

        assertThat(file("settings.yaml.bak")).hasContent(settings);
        assertThat(file("bindings.yaml.bak")).hasContent("bindings: [{");
        assertThat(Files.readAllLines(file("settings.yaml")))
                .containsExactly("formatVersion: 1", "invertLook: true", "language: 010", "uiScale: \"125%\"");
    }

    @Test
    void filesOfANewerFormatAreNeitherUsedNorWritten() throws IOException {
        String settings = "formatVersion: 2\nuiScale: 125%\n";
        String bindings = "formatVersion: 2\nchords: []\n";
        save("settings.yaml", settings);
        save("bindings.yaml", bindings);
        openKeys();
        assertThat(warnings.messages).hasSize(2).allMatch(text -> text.contains("newer format"));
        assertThat(ui.scale()).isEqualTo(1);

        rebind("jump.key1", Key.J);
        game.gameplay.settings().reset(Settings.GRAPHICS);
        hands.await(1.1);

        assertThat(file("settings.yaml")).hasContent(settings);
        assertThat(file("bindings.yaml")).hasContent(bindings);
    }

    @Test
    void aFileThatCannotBeWrittenIsReportedAndTheChangeHolds() throws IOException {
        openKeys();
        Files.createDirectories(file("bindings.yaml"));

        rebind("jump.key1", Key.J);

        assertThat(cell("jump.key1")).isEqualTo("J");
        assertThat(ui.notices()).extracting(Notice::type).containsExactly(Notice.Type.ERROR);
    }

    @Test
    void aGameAddsRowsOfItsOwn() throws IOException {
        save("settings.yaml", "language: fr");
        start();
        AtomicReference<String> language = new AtomicReference<>("en");
        Runnable addRow = () -> game.gameplay
                .settings()
                .addChoice(
                        "Game",
                        "language",
                        "Language",
                        List.of("en", "fr"),
                        code -> code,
                        code -> code,
                        language::get,
                        language::set);
        addRow.run();
        assertThat(language).hasValue("fr");

        hands.tap(START, LEFT_BUMPER, LEFT_BUMPER, DPAD_DOWN, SOUTH);

        assertThat(language).hasValue("en");
        assertThatThrownBy(addRow::run).hasMessageContaining("already");
    }

    @Test
    void aGamesSliderStartsAtTheSavedValueAndMovesByItsStep() throws IOException {
        save("settings.yaml", "shake: 0.5");
        start();
        AtomicReference<Double> shake = new AtomicReference<>(1.0);
        game.gameplay.settings().addSlider("Game", "shake", "Shake", 0, 2, 0.25, shake::get, shake::set);
        assertThat(shake).hasValue(0.5);

        hands.tap(START, LEFT_BUMPER, LEFT_BUMPER, DPAD_DOWN, GamepadButton.DPAD_RIGHT);
        assertThat(shake).hasValue(0.75);

        game.gameplay.settings().reset("Game");
        assertThat(shake).hasValue(1.0);
    }

    /** Ends any run, and starts another with the same user folder. */
    private void start() {
        if (game != null) {
            game.close();
        }
        TestGame.write(
                folder, "hall.yaml", "{name: Hall, shadows: {mode: cascaded}, postProcessing: {bloom: {weight: 0.2}}}");
        game = TestGame.open(
                folder,
                TestGame.read(folder, GAME),
                Simulation.builder("test"),
                engine -> Gameplay.withSound(engine).audioOutput(AudioOutput.SILENT));
        game.engine.setViewSize(1280, 800);
        game.engine.input().bind(Binding.trigger("menu", Key.ESCAPE), Binding.trigger("menu", START));
        hands = new Hands(game.engine);
        ui = game.gameplay.hud().ui();
        game.frames(1);
    }

    private void openKeys() {
        start();
        hands.tap(START, LEFT_BUMPER);
    }

    private void rebind(String cell, Source source) {
        ui.focus(widget(cell));
        hands.tap(Key.ENTER, source);
    }

    private Widget widget(String name) {
        return game.gameplay.hud().widget("settings." + name);
    }

    private String cell(String name) {
        return ((Button) widget(name)).text();
    }

    private Path file(String name) {
        return folder.resolve("user").resolve(name);
    }

    private void save(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve("user"));
        Files.writeString(file(name), text);
    }
}
