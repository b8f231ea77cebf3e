package dev.colonnade.vulkan.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.engine.Display;
import dev.colonnade.engine.Engine;
import dev.colonnade.render.Renderer;
import dev.colonnade.render.Screenshot;
import dev.colonnade.render.internal.FrameRenderer;
import dev.colonnade.render.internal.RenderBackend;
import dev.colonnade.render.internal.RenderOptions;
import dev.colonnade.simulation.Simulation;
import dev.colonnade.vulkan.internal.device.Scope;
import java.io.IOException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DenseOverlayTest {
    /** Its window is on a display with two pixels for each coordinate. */
    public static final class DenseBackend implements RenderBackend {
        @Override
        public FrameRenderer open(RenderOptions options) {
            return new VulkanRenderer(new Scope(), options, (_, size) -> size.set(120, 80, 1, 2));
        }
    }

    @TempDir
    Path folder;

    @Test
    void anEnginesCanvasIsInWindowCoordinatesAndUsesEveryPixel() throws IOException {
        Requirements.display();
        Requirements.vulkan();
        Renderer renderer;
        try (Engine engine = openOnADenseDisplay()) {
            renderer = engine.renderer().orElseThrow();
            engine.overlay()
                    .add(canvas -> canvas.fill(canvas.width() - 10.5f, canvas.height() - 10, 20, 20, 0xFFFF00FF));

            engine.fixedFrame();

            Screenshot picture = renderer.screenshot();
            assertThat(picture.rgb(99, 60)).isEqualTo(0xFF00FF);
            assertThat(List.of(picture.rgb(98, 60), picture.rgb(99, 59))).doesNotContain(0xFF00FF);
        }
        assertThat(renderer.validationErrors()).isZero();
    }

    private Engine openOnADenseDisplay() throws IOException {
        URL providers = Files.writeString(folder.resolve("providers"), DenseBackend.class.getName())
                .toUri()
                .toURL();
        ClassLoader usual = Thread.currentThread().getContextClassLoader();
        Thread.currentThread().setContextClassLoader(new ClassLoader(usual) {
            @Override
            public Enumeration<URL> getResources(String name) throws IOException {
                return name.endsWith(RenderBackend.class.getName())
                        ? Collections.enumeration(List.of(providers))
                        : super.getResources(name);
            }
        });
        try {
            return Engine.builder(Simulation.builder("dense"))
                    .display(Display.WINDOW)
                    .size(120, 80)
                    .userFolder(folder)
                    .validate(true)
                    .open();
        } finally {
            Thread.currentThread().setContextClassLoader(usual);
        }
    }
}
