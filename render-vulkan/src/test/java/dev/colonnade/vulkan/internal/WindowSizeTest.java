package dev.colonnade.vulkan.internal;

import static dev.colonnade.vulkan.internal.Shapes.*;
import static dev.colonnade.vulkan.internal.TestFrame.at;
import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.mesh.Color;
import dev.colonnade.render.WindowMode;
import dev.colonnade.render.internal.PolledWindow;
import dev.colonnade.render.internal.RenderOptions;
import dev.colonnade.vulkan.internal.window.Gauge;
import java.io.IOException;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A real window of 120x80 pixels, measured as X cannot make it: with no area, or on a dense display. */
class WindowSizeTest {
    private final String title =
            "Colonnade size test " + ProcessHandle.current().pid();
    private final TestFrame frame = new TestFrame().add(square(RED), at(3, -3, 0));
    private int[] pixels = {120, 80};
    private final Gauge dense = (_, size) -> size.set(pixels[0], pixels[1], 1, 2);

    @Nested
    class WithHiDpi {
        @RegisterExtension
        final Stage stage = stage(true);

        @ParameterizedTest
        @CsvSource({"0, 0", "120, 0", "0, 80"})
        void withNoAreaNothingIsDrawnPollsWaitAndTheLastSizeHolds(int width, int height) {
            stage.draw(frame);
            pixels = new int[] {width, height};
            frame.background = GREEN;
            assertThat(stage.framesInHalfASecond(frame)).isLessThan(50);
            new Picture(stage.renderer.screenshot()).shows(0, 0, Color.BLACK);
            assertThat(sizes(stage)).containsExactly(60, 40, 120, 80);

            pixels = new int[] {120, 80};
            stage.window().poll();
            stage.draw(frame).shows(0, 0, GREEN);
        }

        @Test
        void everyPixelIsDrawnWhileSizesAndTheMouseAreInCoordinates() throws IOException {
            assertThat(stage.window().contentScale()).isEqualTo(2);
            assertThat(stage.draw(frame).pixels().width()).isEqualTo(120);
            HeardInput heard = new HeardInput();
            stage.window().setInput(heard);
            try (Desktop desktop = new Desktop(title)) {
                desktop.xdotool("mousemove --window WINDOW 20 10");
                stage.pollUntil("the cursor is there", () -> heard.position[0] == 10 && heard.position[1] == 5);
                desktop.xdotool("mousemove_relative 8 6");
                stage.pollUntil("it has moved", () -> heard.position[0] == 14);
                assertThat(heard.movement).containsExactly(4, 3);

                stage.window().setSize(100, 50);
                stage.window().poll();
                assertThat(desktop.xdotool("getwindowgeometry WINDOW")).contains("200x100");
            }
        }
    }

    @Nested
    class WithoutHiDpi {
        @RegisterExtension
        final Stage stage = stage(false);

        @Test
        void aSmallFrameFillsTheWindow() throws IOException {
            Picture picture = stage.draw(frame).shows(3, -3, RED);
            assertThat(picture.pixels().width()).isEqualTo(60);
            assertThat(sizes(stage)).containsExactly(60, 40, 60, 40);
            try (Desktop desktop = new Desktop(title)) {
                stage.pollUntil(
                        "the square is on the display",
                        () -> stage.renderer.render(frame),
                        () -> desktop.rgb(84, 64) == picture.rgb(3, -3));
                assertThat(desktop.rgb(42, 32)).isZero();
            }
        }
    }

    private Stage stage(boolean hiDpi) {
        return new Stage(new RenderOptions(title, 120, 80, true, true, WindowMode.WINDOWED, true, hiDpi, null), dense);
    }

    private static int[] sizes(Stage stage) {
        PolledWindow window = stage.window();
        return new int[] {window.width(), window.height(), stage.renderer.width(), stage.renderer.height()};
    }
}
