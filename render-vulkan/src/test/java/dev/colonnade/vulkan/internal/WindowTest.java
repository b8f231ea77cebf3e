package dev.colonnade.vulkan.internal;

import static dev.colonnade.vulkan.internal.Shapes.*;
import static dev.colonnade.vulkan.internal.TestFrame.at;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lwjgl.vulkan.KHRSurface.VK_PRESENT_MODE_FIFO_KHR;

import dev.colonnade.mesh.Color;
import dev.colonnade.render.Screenshot;
import dev.colonnade.render.WindowMode;
import dev.colonnade.render.internal.FrameRenderer;
import dev.colonnade.render.internal.PolledWindow;
import dev.colonnade.render.internal.RenderOptions;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WindowTest {
    private static final int MAX_FRAMES_TO_SETTLE = 1000;

    private final String title = "Colonnade test " + ProcessHandle.current().pid();
    private final TestFrame frame =
            new TestFrame().add(square(RED), at(-2, 2, 0)).add(square(BLUE), at(2, -2, 0));

    @RegisterExtension
    final Stage stage = new Stage(new RenderOptions(title, 120, 80, true, true));

    @Test
    void aWindowShowsTheSamePixelsAsOffScreen() throws IOException {
        try (FrameRenderer offScreen = new VulkanBackend().open(new RenderOptions("", 120, 80, false, false));
                Desktop desktop = new Desktop(title)) {
            offScreen.render(frame);
            Screenshot expected = offScreen.screenshot();
            assertThat(drawUntilSized(120, 80).all()).isEqualTo(new Picture(expected).all());
            drawUntil("the red square is on the display", _ -> desktop.rgb(44, 24) == expected.rgb(44, 24));
            assertThat(desktop.rgb(76, 56)).isEqualTo(expected.rgb(76, 56)).isNotZero();
        }
        assertThat(window().closeRequested()).isFalse();
    }

    @Test
    void afterAHundredQuickResizesThePictureFitsTheWindow() throws IOException {
        Random random = new Random(1);
        try (Desktop desktop = new Desktop(title)) {
            for (int i = 0; i < 100; i++) {
                window().poll();
                desktop.resize(random.nextInt(1, 300), i % 10 == 0 ? 1 : random.nextInt(1, 300));
                stage.renderer.render(frame);
            }
            desktop.resize(200, 100);
        }
        drawUntilSized(200, 100).shows(-2, 2, RED).shows(2, -2, BLUE).shows(-3.5, 2, Color.BLACK);
    }

    @Test
    void aMinimisedWindowDrawsNothingAndItsPollWaits() throws IOException {
        drawUntilSized(120, 80);
        try (Desktop desktop = new Desktop(title)) {
            desktop.setMinimised(true);
            frame.background = GREEN;
            assertThat(stage.framesInHalfASecond(frame)).isLessThan(50);
            new Picture(stage.renderer.screenshot()).shows(0, 0, Color.BLACK);

            desktop.setMinimised(false);
            window().poll();
            stage.draw(frame).shows(0, 0, GREEN);
        }
    }

    @Test
    void theClipboardHoldsAnyTextOfAnyLength() {
        String text = "Überfall 100% — 城😀\n".repeat(10_000);
        window().setClipboard(text);

        assertThat(window().clipboard()).isEqualTo(text);
    }

    @Test
    void aTitleIsAnyText() throws IOException {
        try (Desktop desktop = new Desktop(title)) {
            window().setTitle("Überfall 100% — 城");
            window().poll();
            assertThat(desktop.xdotool("getwindowname WINDOW")).isEqualTo("Überfall 100% — 城");
        }
    }

    @Test
    void theWindowAndTheFrameFollowARequestedSize() {
        assertThat(size()).containsExactly(120, 80, 120, 80);
        window().setSize(200, 100);
        drawUntilSized(200, 100).shows(-2, 2, RED);
        assertThat(size()).containsExactly(200, 100, 200, 100);
    }

    @ParameterizedTest
    @CsvSource({"0, 0", "120, 0", "-1, 80", "1000000, 80"})
    void anImpossibleSizeIsRefusedWithTheLimit(int width, int height) {
        assertThatThrownBy(() -> window().setSize(width, height))
                .hasMessageMatching("A window cannot be " + width + "x" + height + ": .* from 1 to \\d+\\.");
        drawUntilSized(120, 80);
    }

    @ParameterizedTest
    @CsvSource({"FULL_SCREEN, BORDERLESS", "BORDERLESS, FULL_SCREEN"})
    void coveringModesFillTheMonitorAndThenGiveBackThePlaceAndSize(WindowMode first, WindowMode second)
            throws IOException {
        try (Desktop desktop = new Desktop(title)) {
            desktop.xdotool("windowmove WINDOW 30 40");
            String before = desktop.xdotool("getwindowgeometry WINDOW");
            int[] screen = desktop.screenSize();
            for (WindowMode mode : List.of(first, second)) {
                window().setMode(mode);
                assertThat(window().mode()).isEqualTo(mode);
                drawUntilSized(screen[0], screen[1]).shows(-2, 2, RED);
                assertThat(desktop.xdotool("getwindowgeometry WINDOW")).contains("Position: 0,0");
            }
            window().setMode(WindowMode.WINDOWED);
            drawUntilSized(120, 80).shows(-2, 2, RED);
            assertThat(desktop.xdotool("getwindowgeometry WINDOW")).isEqualTo(before);
        }
    }

    @Test
    void aSizeSetInFullScreenWaitsForTheReturn() {
        window().setMode(WindowMode.FULL_SCREEN);
        window().setSize(90, 60);
        stage.pollUntil("the window is large", () -> window().width() > 120);
        window().setMode(WindowMode.WINDOWED);
        drawUntilSized(90, 60);
    }

    @ParameterizedTest
    @CsvSource({"FULL_SCREEN", "BORDERLESS"})
    void theOptionsChooseTheFirstModeAndVsync(WindowMode mode) throws IOException {
        RenderOptions options = new RenderOptions("Covering", 50, 40, true, true, mode, false, true, null);
        try (Desktop desktop = new Desktop(title);
                VulkanRenderer covering = (VulkanRenderer) new VulkanBackend().open(options)) {
            covering.window().orElseThrow().poll();
            covering.render(frame);
            assertThat(new int[] {covering.width(), covering.height()}).isEqualTo(desktop.screenSize());
            assertThat(covering.presentMode()).isNotEqualTo(VK_PRESENT_MODE_FIFO_KHR);
            assertThat(covering.validationErrors()).isZero();
        }
    }

    @Test
    void vsyncChangesThePresentModeOfTheNextFrame() {
        for (boolean vsync : List.of(true, false, true)) {
            window().setVsync(vsync);
            stage.draw(frame).shows(-2, 2, RED);
            assertThat(stage.renderer.presentMode() == VK_PRESENT_MODE_FIFO_KHR).isEqualTo(vsync);
        }
    }

    @Test
    void everyMethodRefusesAnotherThreadAndAClosedWindow() {
        PolledWindow window = window();
        List<Runnable> uses = List.of(
                window::poll,
                window::closeRequested,
                window::width,
                window::height,
                window::contentScale,
                window::mode,
                window::isFocused,
                window::hasVsync,
                window::clipboard,
                () -> window.setClipboard(""),
                window::isCursorCaptured,
                () -> window.setInput(new HeardInput()),
                () -> window.setTitle(""),
                () -> window.setSize(1, 1),
                () -> window.setMode(WindowMode.BORDERLESS),
                () -> window.setVsync(true),
                () -> window.setCursorCaptured(true),
                () -> window.loadGamepadMappings(null));
        assertThat(uses).hasSameSizeAs(PolledWindow.class.getMethods());
        uses.forEach(use -> assertThatThrownBy(CompletableFuture.runAsync(use)::join)
                .hasMessageContaining("Only the thread that opened"));
        stage.renderer.close();
        uses.forEach(use -> assertThatThrownBy(use::run).hasMessageContaining("closed"));
    }

    private PolledWindow window() {
        return stage.window();
    }

    private int[] size() {
        return new int[] {window().width(), window().height(), stage.renderer.width(), stage.renderer.height()};
    }

    private Picture drawUntilSized(int width, int height) {
        return drawUntil(
                "the picture is " + width + "x" + height, shot -> shot.width() == width && shot.height() == height);
    }

    private Picture drawUntil(String goal, Predicate<Screenshot> reached) {
        for (int i = 0; i < MAX_FRAMES_TO_SETTLE; i++) {
            window().poll();
            Picture picture = stage.draw(frame);
            if (reached.test(picture.pixels())) {
                return picture;
            }
        }
        throw new AssertionError("Gave up waiting until " + goal);
    }
}
