package dev.colonnade.vulkan;

import static dev.colonnade.vulkan.Shapes.*;
import static dev.colonnade.vulkan.TestFrame.at;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.mesh.Color;
import dev.colonnade.render.RenderOptions;
import dev.colonnade.render.Renderer;
import dev.colonnade.render.Window;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class WindowTest {
    private final String title = "Colonnade test " + ProcessHandle.current().pid();
    private final TestFrame frame =
            new TestFrame().add(square(RED), at(-2, 2, 0)).add(square(BLUE), at(2, -2, 0));

    @RegisterExtension
    final Stage stage = new Stage(new RenderOptions(title, 120, 80, true, true));

    @Test
    void aWindowDrawsTheSamePixelsAsOffScreen() {
        drawUntilSized(120, 80);
        try (Renderer offScreen = new VulkanBackend().open(new RenderOptions("", 120, 80, false, false))) {
            offScreen.render(frame);
            assertThat(stage.draw(frame).all()).isEqualTo(new Picture(offScreen.screenshot()).all());
        }
        assertThat(window().closeRequested()).isFalse();
    }

    @Test
    void afterAHundredQuickResizesThePictureFitsTheWindow() throws Exception {
        Random random = new Random(1);
        List<String> resizes = new ArrayList<>();
        for (int i = 0; i < 100; i++) {
            String width = Integer.toString(random.nextInt(1, 300));
            String height = Integer.toString(random.nextInt(1, 300));
            resizes.addAll(List.of("windowsize", width, height, "sleep", "0.01"));
        }
        resizes.addAll(List.of("windowsize", "200", "100"));
        Process user = xdotool(resizes);
        while (user.isAlive()) {
            window().poll();
            stage.renderer.render(frame);
        }
        assertThat(user.exitValue()).isZero();
        drawUntilSized(200, 100).shows(-2, 2, RED).shows(2, -2, BLUE).shows(-3.5, 2, Color.BLACK);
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
        for (int attempt = 0; attempt < 1000; attempt++) {
            window().poll();
            Picture picture = stage.draw(frame);
            if (picture.pixels().width() == width && picture.pixels().height() == height) {
                return picture;
            }
        }
        throw new AssertionError("The picture never became " + width + "x" + height);
    }

    /** Starts xdotool on this test's window. */
    private Process xdotool(List<String> actions) {
        List<String> command = new ArrayList<>(List.of("xdotool", "search", "--name", "^" + title + "$"));
        command.addAll(actions);
        try {
            return new ProcessBuilder(command)
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start();
        } catch (IOException e) {
            Requirements.missing("The window tests need xdotool: " + e.getMessage());
            throw new UncheckedIOException(e);
        }
    }
}
