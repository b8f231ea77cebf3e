package dev.colonnade.samples.manual;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.abort;

import dev.colonnade.camera.ArcRotateCamera;
import dev.colonnade.ecs.Actions;
import dev.colonnade.ecs.EachEntity;
import dev.colonnade.ecs.EntityClass;
import dev.colonnade.ecs.Reads;
import dev.colonnade.ecs.Step;
import dev.colonnade.engine.Display;
import dev.colonnade.engine.Engine;
import dev.colonnade.input.Binding;
import dev.colonnade.input.DeviceState;
import dev.colonnade.input.Key;
import dev.colonnade.input.MouseButton;
import dev.colonnade.mesh.source.MeshConfig;
import dev.colonnade.render.RenderException;
import dev.colonnade.render.Screenshot;
import dev.colonnade.render.Window;
import dev.colonnade.render.WindowMode;
import dev.colonnade.scene.Position;
import dev.colonnade.scene.PositionRef;
import dev.colonnade.scene.SceneEntity;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.simulation.SimulationBuilder;
import dev.colonnade.spatial.Pick;
import dev.colonnade.spatial.Picker;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.function.BooleanSupplier;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A game in a real window, played by xdotool. It holds the code of the pages on the window and on cameras. */
class WindowedGameTest {
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    @EntityClass
    interface Crate extends SceneEntity {
        MeshConfig MESH = MeshConfig.of("box").withColor(1, 0, 0);
    }

    interface Pushing {
        @EachEntity
        static void push(PositionRef position, @Reads Actions actions, Step step) {
            position.x(position.x() + actions.value("right") * step.dt());
        }
    }

    private final String title = "Crates " + ProcessHandle.current().pid();

    @AutoClose
    private Engine engine;

    private String windowId;

    @BeforeEach
    void openWindow() {
        SimulationBuilder game =
                Simulation.builder("crates").entityClasses(Crate.class).systems(Pushing.class);
        try {
            engine = Engine.builder(game)
                    .display(Display.WINDOW)
                    .title(title)
                    .size(320, 200)
                    .validate(true)
                    .open();
            windowId = run("xdotool", "search", "--name", "^" + title + "$");
        } catch (RenderException | IOException e) {
            assertThat(Boolean.getBoolean("colonnade.requireRendering"))
                    .as(e.toString())
                    .isFalse();
            abort(e.getMessage());
        }
        engine.scene().addDaylight();
        xdotool("windowfocus WINDOW mousemove --window WINDOW 100 100");
        playUntil(
                "the window has the devices",
                () -> engine.window().orElseThrow().isFocused()
                        && engine.input().state().mouseX() == 100);
    }

    @Test
    void aKeyMovesAnEntityWhileItIsHeld() {
        engine.input().bind(Binding.value("right", Key.D));
        long crate = engine.simulation().spawn(Crate.class);
        assertThat(crateIsSeenAt(new Vector3f())).isTrue();

        xdotool("keydown d");
        try {
            playUntil("the crate has moved", () -> position(crate).x() > 1);
        } finally {
            xdotool("keyup d");
        }
        playUntil("the key is up", () -> !engine.input().actions().isHeld("right"));
        Position stopped = position(crate);

        assertThat(crateIsSeenAt(new Vector3f())).isFalse();
        assertThat(crateIsSeenAt(new Vector3f(stopped.x(), 0, 0))).isTrue();
        assertThat(position(crate)).isEqualTo(stopped);
    }

    @Test
    void aDragOrbitsTheCameraAndTheCursorStillFindsWhatIsDrawn() {
        ArcRotateCamera camera = new ArcRotateCamera();
        camera.setRadiusLimits(2, 40);
        camera.setTarget(0, 1, 0);
        engine.scene().setCamera(camera);

        DeviceState mouse = engine.input().state();
        Vector3f place = new Vector3f(4, 0, 0);
        long crate = engine.simulation().spawn(Crate.class, new Position(place.x, place.y, place.z));
        assertThat(crateIsSeenAt(place)).isTrue();
        Vector2f before = engine.viewport().worldToScreen(place).orElseThrow();
        xdotool("mousedown 1");
        try {
            playUntil("the button is down", () -> mouse.isHeld(MouseButton.LEFT));
            xdotool("mousemove_relative 150 20");
        } finally {
            xdotool("mouseup 1");
        }
        playUntil("the button is up", () -> !mouse.isHeld(MouseButton.LEFT));

        assertThat(camera.alpha()).isCloseTo(Math.PI / 2 + 1.5, within(1e-6));
        assertThat(camera.beta()).isCloseTo(Math.PI / 3 - 0.2, within(1e-6));
        assertThat(crateIsSeenAt(place)).isTrue();
        Vector2f after = engine.viewport().worldToScreen(place).orElseThrow();
        assertThat(after.distance(before)).isGreaterThan(50);

        xdotool("mousemove --window WINDOW %d %d".formatted((int) after.x, (int) after.y));
        playUntil("the cursor is on the crate", () -> mouse.mouseX() == (int) after.x);
        Picker picker = engine.simulation().service(Picker.class);
        assertThat(picker.pickEntity(engine.viewport(), mouse.mouseX(), mouse.mouseY())
                        .map(Pick::entity))
                .contains(crate);
    }

    @Test
    void aKeySwitchesTheModeAndTheViewFollows() {
        Window window = engine.window().orElseThrow();
        engine.onEveryFrame(_ -> {
            if (engine.input().state().wasPressed(Key.F11)) {
                window.setMode(window.mode() == WindowMode.WINDOWED ? WindowMode.BORDERLESS : WindowMode.WINDOWED);
            }
        });

        int screenWidth = Integer.parseInt(xdotool("getdisplaygeometry").split(" ", 2)[0]);
        xdotool("key F11");
        playUntil("the view covers the screen", () -> engine.viewport().width() == screenWidth);
        xdotool("key F11");
        playUntil("the view is as it was", () -> engine.viewport().width() == 320);
        assertThat(engine.viewport().height()).isEqualTo(200);
    }

    private Position position(long entity) {
        return engine.simulation().get(entity, Position.class);
    }

    /** Draws a frame, and tells whether it is red where the viewport puts a point. */
    private boolean crateIsSeenAt(Vector3f point) {
        engine.fixedFrame();
        Vector2f screen = engine.viewport().worldToScreen(point).orElseThrow();
        Screenshot picture = engine.renderer().orElseThrow().screenshot();
        int rgb = picture.rgb((int) screen.x, (int) screen.y);
        return (rgb >> 16) > (rgb & 0xFF);
    }

    private void playUntil(String goal, BooleanSupplier reached) {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        do {
            assertThat(deadline - System.nanoTime())
                    .as("time left until " + goal)
                    .isPositive();
            engine.fixedFrame();
        } while (!reached.getAsBoolean());
    }

    /** In the arguments, {@code WINDOW} stands for the game's window. */
    private String xdotool(String arguments) {
        try {
            return run(("xdotool " + arguments.replace("WINDOW", windowId)).split(" "));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String run(String... command) throws IOException {
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8).strip();
        assertThat(process.onExit().join().exitValue()).as(output).isZero();
        return output;
    }
}
