package dev.colonnade.vulkan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.colonnade.render.Frame;
import dev.colonnade.render.RenderOptions;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Gives each test a validated renderer, and fails the test on any validation error, objects left at closing too. */
final class Stage implements BeforeEachCallback, AfterEachCallback {
    /** Odd, so that one pixel's centre lies exactly ahead of the camera. */
    static final int SIZE = 101;

    private final RenderOptions options;
    VulkanRenderer renderer;

    Stage() {
        this(new RenderOptions("Test", SIZE, SIZE, false, true));
    }

    Stage(RenderOptions options) {
        this.options = options;
    }

    Picture draw(Frame frame) {
        renderer.render(frame);
        return new Picture(renderer.screenshot());
    }

    @Override
    public void beforeEach(ExtensionContext context) {
        if (options.windowed()) {
            Requirements.display();
        }
        Requirements.vulkan();
        renderer = (VulkanRenderer) new VulkanBackend().open(options);
    }

    @Override
    public void afterEach(ExtensionContext context) {
        if (renderer != null) {
            renderer.close();
            assertThat(renderer.validationErrors()).as("validation errors").isZero();
        }
    }
}
