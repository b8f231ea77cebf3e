package dev.colonnade.gameplay.hud;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import dev.colonnade.engine.Display;
import dev.colonnade.gameplay.GameData;
import dev.colonnade.gameplay.Playground;
import dev.colonnade.gameplay.TestGame;
import dev.colonnade.gameplay.entity.Prop;
import dev.colonnade.gameplay.ui.*;
import dev.colonnade.gameplay.ui.Hands;
import dev.colonnade.gameplay.ui.Notice;
import dev.colonnade.gameplay.ui.Ui;
import dev.colonnade.gameplay.ui.Widget;
import dev.colonnade.input.Key;
import dev.colonnade.mesh.Color;
import dev.colonnade.overlay.internal.Painters;
import dev.colonnade.render.Camera;
import dev.colonnade.render.RenderException;
import dev.colonnade.render.Renderer;
import dev.colonnade.render.Screenshot;
import dev.colonnade.render.internal.FrameRenderer;
import dev.colonnade.simulation.Simulation;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.joml.Vector3f;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PictureTest {
    private static final int WIDTH = 640;
    private static final int HEIGHT = 400;

    @TempDir
    private Path folder;

    @AutoClose
    private TestGame game;

    @BeforeEach
    void open() throws IOException {
        BufferedImage blue = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB);
        blue.setRGB(0, 0, 0x0000FF);
        ImageIO.write(blue, "png", folder.resolve("blue.png").toFile());
        TestGame.write(folder, "empty.yaml", "name: Empty");
        GameData data = TestGame.read(folder, """
                cinematics: {shots: {look: {length: 9, from: {z: 7}, lookAt: {y: 1}}}, sequences: {film: [look]}}
                flowSlots:
                  - {id: play, screenType: title, widgets: [bar, picture, aim, hint, name]}
                  - {id: film, level: Empty, widgets: [bar], cinematic: {sequence: film, next: play}}
                flow: {fade: 0}
                levels: [empty.yaml]
                widgets:
                  - {id: bar, type: bar, value: 0.5, color: '#00ff00', anchor: topLeft, width: 400, height: 60}
                  - {id: picture, type: image, url: blue.png, anchor: bottomRight}
                  - {id: aim, type: crosshair}
                  - {id: hint, type: prompt, action: jump, text: Jump, anchor: bottom}
                  - {id: name, type: textField, value: Ada, anchor: bottomLeft}
                  - {id: settings, type: settings, modal: true}
                """);
        try {
            game = TestGame.open(
                    folder,
                    data,
                    Simulation.builder("test"),
                    engine -> engine.display(Display.OFF_SCREEN).size(WIDTH, HEIGHT));
        } catch (RenderException e) {
            assertThat(Boolean.getBoolean("colonnade.requireRendering"))
                    .as(e.toString())
                    .isFalse();
            abort(e.getMessage());
        }
        game.engine.scene().setBackground(Color.BLACK);
    }

    @Test
    void widgetsAreDrawnInPlaceWithNoGarbage() {
        Screenshot shown = picture();
        assertThat(List.of(shown.rgb(90, 22), shown.rgb(WIDTH - 8, HEIGHT - 8))).containsExactly(0x00FF00, 0x0000FF);
        assertThat(shown.rgb(110, 22)).isNotIn(0x00FF00, 0);

        Ui ui = game.gameplay.hud().ui();
        game.gameplay.hud().widget("settings").show();
        ui.notify(Notice.of("Saved"));
        var surface = ((FrameRenderer) game.engine.renderer().orElseThrow()).overlay();
        for (int page = 0; page < 3; page++) {
            new Hands(game.engine).tap(Key.PAGE_UP);
            assertThat(Playground.garbageOf(() -> ((Painters) game.engine.overlay()).paint(surface, WIDTH, HEIGHT, 1)))
                    .isZero();
        }
    }

    @Test
    void aCinematicConcealsAllButItsSlotsOwnWidgets() {
        game.frames(2);
        game.gameplay.flow().goTo("film", "test");
        game.frames(2);
        game.gameplay.hud().widget("picture").show();
        Screenshot shown = picture();

        assertThat(game.gameplay.cinematics().isPlaying()).isTrue();
        assertThat(shown.rgb(90, 22)).isEqualTo(0x00FF00);
        assertThat(shown.rgb(WIDTH - 8, HEIGHT - 8)).isNotEqualTo(0x0000FF);
    }

    @Test
    void aSkippedFrameIsDrawnOnlyIfItIsTheLast() {
        Renderer renderer = game.engine.renderer().orElseThrow();
        game.frames(2);
        game.gameplay.hud().widget("bar").hide();
        game.engine.undrawnFrame();
        assertThat(renderer.screenshot().rgb(90, 22)).isEqualTo(0x00FF00);

        game.engine.quit();
        game.engine.undrawnFrame();
        assertThat(renderer.screenshot().rgb(90, 22)).isZero();
    }

    @Test
    void theAntialiasingSettingChangesThePicture() {
        game.gameplay.hud().showOnly(List.of());
        game.engine.scene().addDaylight();
        game.engine.scene().setCamera(Camera.lookingAt(new Vector3f(2, 2, 3), new Vector3f()));
        game.simulation().spawn(Prop.class);
        long smooth = colors(picture());

        Widget settings = game.gameplay.hud().widget("settings").show();
        new Hands(game.engine).click(game.gameplay.hud().widget("settings.antialiasing"));
        settings.hide();

        assertThat(colors(picture())).isLessThan(smooth);
    }

    private Screenshot picture() {
        game.frames(2);
        return game.engine.renderer().orElseThrow().screenshot();
    }

    private static long colors(Screenshot picture) {
        return IntStream.range(0, WIDTH * HEIGHT)
                .map(i -> picture.rgb(i % WIDTH, i / WIDTH))
                .distinct()
                .count();
    }
}
