package dev.colonnade.vulkan;

import static dev.colonnade.vulkan.Shapes.*;
import static dev.colonnade.vulkan.TestFrame.at;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.mesh.Color;
import dev.colonnade.render.RenderOptions;
import dev.colonnade.render.Renderer;
import dev.colonnade.render.Screenshot;
import dev.colonnade.render.Window;
import java.io.IOException;
import java.util.Random;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class WindowTest {
    private static final int MAX_FRAMES_TO_SETTLE = 1000;

    private final String title = "Colonnade test " + ProcessHandle.current().pid();
    private final TestFrame frame =
            new TestFrame().add(square(RED), at(-2, 2, 0)).add(square(BLUE), at(2, -2, 0));

    @RegisterExtension
    final Stage stage = new Stage(new RenderOptions(title, 120, 80, true, true));

    @Test
    void aWindowShowsTheSamePixelsAsOffScreen() throws IOException {
        try (Renderer offScreen = new VulkanBackend().open(new RenderOptions("", 120, 80, false, false));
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
            // A loop that spins would run thousands of times. A slow machine only makes the count smaller.
            int turns = 0;
            for (long start = System.nanoTime(); System.nanoTime() - start < 500_000_000; turns++) {
                window().poll();
                stage.renderer.render(frame);
            }
            assertThat(turns).isLessThan(50);
            new Picture(stage.renderer.screenshot()).shows(0, 0, Color.BLACK);

            desktop.setMinimised(false);
            window().poll();
            stage.draw(frame).shows(0, 0, GREEN);
        }
    }

    @Test
    void aClosedWindowCannotBePolled() {
        Window window = window();
        stage.renderer.close();
        assertThatThrownBy(window::poll).isInstanceOf(IllegalStateException.class);
        assertThatThrownBy(window::closeRequested).isInstanceOf(IllegalStateException.class);
    }

    private Window window() {
        return stage.renderer.window().orElseThrow();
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
