package dev.colonnade.vulkan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.engine.Engine;
import dev.colonnade.render.RenderOptions;
import dev.colonnade.render.Screenshot;
import dev.colonnade.simulation.Simulation;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class DenseOverlayTest {
    @RegisterExtension
    final Stage stage =
            new Stage(new RenderOptions("Dense overlay", 120, 80, true, true), (_, size) -> size.set(120, 80, 1, 2));

    @Test
    void anEnginesCanvasIsInWindowCoordinatesAndUsesEveryPixel() {
        try (Engine engine = Engine.builder(Simulation.builder("dense"))
                .renderer(stage.renderer)
                .open()) {
            engine.overlay()
                    .add(canvas -> canvas.fill(canvas.width() - 10.5f, canvas.height() - 10, 20, 20, 0xFFFF00FF));
            engine.fixedFrame();
            Screenshot picture = stage.renderer.screenshot();
            assertThat(picture.rgb(99, 60)).isEqualTo(0xFF00FF);
            assertThat(List.of(picture.rgb(98, 60), picture.rgb(99, 59))).doesNotContain(0xFF00FF);
        }
    }
}
