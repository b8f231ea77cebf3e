package dev.colonnade.gameplay.hud;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import dev.colonnade.ecs.Json;
import dev.colonnade.engine.Display;
import dev.colonnade.engine.Engine;
import dev.colonnade.gameplay.Playground;
import dev.colonnade.gameplay.ui.*;
import dev.colonnade.gameplay.ui.Rect;
import dev.colonnade.gameplay.ui.TextField;
import dev.colonnade.gameplay.ui.Widget;
import dev.colonnade.input.*;
import dev.colonnade.input.Binding;
import dev.colonnade.input.Key;
import dev.colonnade.render.RenderException;
import dev.colonnade.render.Renderer;
import dev.colonnade.render.Window;
import dev.colonnade.render.WindowMode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The HUD in a real window, worked by xdotool. */
class WindowTest {
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    private final String title = "HUD " + ProcessHandle.current().pid();

    @TempDir
    private Path folder;

    @AutoClose
    private Playground level;

    private String windowId;

    @BeforeEach
    void openWindow() throws IOException {
        Files.createDirectories(folder.resolve("user"));
        Files.writeString(folder.resolve("user/settings.yaml"), "vsync: false\nantialiasing: off\n");
        try {
            level = new Playground(
                    folder,
                    """
                    theme: {accent: '#ff0000'}
                    hotkeys: {menu: {do: toggleWidget, name: menu}}
                    widgets:
                      - id: menu
                        type: panel
                        modal: true
                        children:
                          - {id: close, type: button, text: Close, onClick: {do: hideWidget, name: menu}}
                          - {id: name, type: textField}
                      - {id: settings, type: settings, modal: true}
                    """,
                    engine -> engine.display(Display.WINDOW).title(title).size(480, 270));
            windowId = xdotool("search", "--name", "^" + title + "$");
        } catch (RenderException | IOException e) {
            assertThat(Boolean.getBoolean("colonnade.requireRendering"))
                    .as(e.toString())
                    .isFalse();
            abort(e.getMessage());
        }
    }

    @Test
    void aMenuFreesTheCursorAndTakesClicksAndTyping() throws IOException {
        Engine engine = level.game.engine;
        Window window = engine.window().orElseThrow();
        Hud hud = level.game.gameplay.hud();
        TextField name = hud.widget("name", TextField.class);
        engine.input().bind(Binding.trigger("menu", Key.ESCAPE));
        assertThat(window.hasVsync()).isFalse();
        xdotool("windowfocus", windowId);
        playUntil("the game has the cursor", () -> window.isFocused() && window.isCursorCaptured());

        xdotool("key", "Escape");
        playUntil("the cursor is free", () -> !window.isCursorCaptured());
        Rect close = hud.widget("close").bounds();
        Renderer renderer = engine.renderer().orElseThrow();
        float pixels = renderer.width() / (float) window.width();
        assertThat(renderer.screenshot().rgb((int) ((close.x() + 8) * pixels), (int) (close.centerY() * pixels)))
                .isEqualTo(0xFF0000);

        List<Json> actions = level.game.record("action:*");
        click(name, window);
        playUntil("the field has the focus", name::hasFocus);
        xdotool("type", "wasd {E}x");
        xdotool("key", "BackSpace", "Home", "shift+Right", "W");
        playUntil("it is typed", () -> name.value().equals("Wasd {E}"));
        xdotool("key", "ctrl+a", "ctrl+x");
        playUntil("it is cut", () -> name.value().isEmpty());
        assertThat(window.clipboard()).isEqualTo("Wasd {E}");
        window.setClipboard("one\r\ntwo\t" + "e".repeat(100_000) + "\n");
        xdotool("key", "ctrl+v");
        playUntil("what fits is pasted", () -> name.value().equals("one two " + "e".repeat(248)));
        click(hud.widget("close"), window);
        playUntil("the menu is closed", () -> hud.ui().menu().isEmpty());

        assertThat(actions).isEmpty();
        assertThat(window.isCursorCaptured()).isTrue();
    }

    @Test
    void theSettingsScreenChangesTheWindowsModeAndFollowsItsSize() {
        Window window = level.game.engine.window().orElseThrow();
        Widget settings = level.game.gameplay.hud().widget("settings").show();
        Widget mode = level.game.gameplay.hud().widget("settings.windowMode");

        mode.click();
        playUntil("the window covers the monitor", () -> window.width() > 480);
        assertThat(window.mode()).isEqualTo(WindowMode.FULL_SCREEN);
        assertThat(settings.bounds().centerX()).isCloseTo(window.width() / 2f, Offset.offset(1f));

        mode.click();
        mode.click();
        playUntil("the window is as it was", () -> window.width() == 480);
        assertThat(settings.bounds().centerX()).isCloseTo(240, Offset.offset(1f));
    }

    private void click(Widget widget, Window window) throws IOException {
        String x = String.valueOf(Math.round(widget.bounds().centerX() * window.contentScale()));
        String y = String.valueOf(Math.round(widget.bounds().centerY() * window.contentScale()));
        xdotool("mousemove", "--window", windowId, x, y, "click", "1");
    }

    private void playUntil(String what, BooleanSupplier done) {
        long start = System.nanoTime();
        while (!done.getAsBoolean()) {
            assertThat(Duration.ofNanos(System.nanoTime() - start))
                    .as("the wait until " + what)
                    .isLessThan(PATIENCE);
            level.frames(1);
        }
    }

    private static String xdotool(String... arguments) throws IOException {
        List<String> command =
                Stream.concat(Stream.of("xdotool"), Stream.of(arguments)).toList();
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8).strip();
        assertThat(process.onExit().join().exitValue()).as(output).isZero();
        return output;
    }
}
