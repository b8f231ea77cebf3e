package dev.colonnade.vulkan.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.colonnade.mesh.Material;
import dev.colonnade.mesh.MaterialShader;
import dev.colonnade.mesh.Mesh;
import dev.colonnade.render.Outline;
import dev.colonnade.render.RenderException;
import dev.colonnade.render.internal.FrameRenderer;
import dev.colonnade.render.internal.RenderBackend;
import dev.colonnade.render.internal.RenderOptions;
import dev.colonnade.render.internal.frame.OutlineMark;
import java.util.List;
import java.util.ServiceLoader;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class LifecycleTest {
    @RegisterExtension
    final Stage stage = new Stage();

    @Test
    void theServiceLoaderFindsTheBackend() {
        assertThat(ServiceLoader.load(RenderBackend.class).findFirst()).containsInstanceOf(VulkanBackend.class);
    }

    @Test
    void offScreenThereIsADeviceButNoWindow() {
        assertThat(stage.renderer.deviceName()).isNotBlank();
        assertThat(stage.renderer.window()).isEmpty();
        assertThat(List.of(stage.renderer.width(), stage.renderer.height())).containsOnly(Stage.SIZE);
    }

    @Test
    void thereIsNoScreenshotBeforeTheFirstFrame() {
        stage.renderer.awaitIdle();
        assertThatThrownBy(stage.renderer::screenshot).hasMessageContaining("until a frame has been drawn");
    }

    @Test
    void useAfterCloseThrowsButClosingAgainDoesNot() {
        stage.renderer.render(new TestFrame());
        stage.renderer.close();
        stage.renderer.close();
        for (Runnable use : uses()) {
            assertThatThrownBy(use::run)
                    .isInstanceOf(IllegalStateException.class)
                    .hasMessageContaining("closed");
        }
    }

    @Test
    void anotherThreadCanNeitherUseNorCloseIt() {
        for (Runnable use :
                Stream.concat(uses().stream(), Stream.of(stage.renderer::close)).toList()) {
            assertThatThrownBy(CompletableFuture.runAsync(use)::join)
                    .cause()
                    .isInstanceOf(IllegalStateException.class)
                    .hasMessageContaining("Only the thread that opened");
        }
    }

    @Test
    void twoRenderersShareNothing() {
        TestFrame frame = new TestFrame().add(Shapes.square(Shapes.RED), TestFrame.at(0, 0, 0));
        try (FrameRenderer other =
                new VulkanBackend().open(new RenderOptions("Other", Stage.SIZE, Stage.SIZE, false, false))) {
            other.render(frame);
            assertThat(new Picture(other.screenshot()).all())
                    .isEqualTo(stage.draw(frame).all());
        }
        stage.draw(frame).shows(0, 0, Shapes.RED);
    }

    @Test
    void aFailedOpenNamesTheLimitAndLeavesNoObjectBehind() {
        try (CapturedLog log = new CapturedLog()) {
            assertThatThrownBy(() -> new VulkanBackend().open(new RenderOptions("Huge", 1_000_000, 10, false, true)))
                    .isInstanceOf(RenderException.class)
                    .hasMessageMatching(".*1000000 pixels along one side, but the limit on .* is \\d+\\.");
            assertThat(log.messages()).isEmpty();
        }
    }

    @Test
    void aFailureInTheMiddleOfAPassLeavesTheRendererUsable() {
        // The name is taken in the outlines' shader alone, which is compiled while their mask is drawn.
        MaterialShader clashing = MaterialShader.named("clashing")
                .withSurface("float outOutlineLayer; void surface(inout Fragment f) {}");
        TestFrame failing = new TestFrame()
                .add(Mesh.of(Shapes.SQUARE, Material.of(Shapes.GREEN).withShader(clashing)), TestFrame.at(0, 0, 0))
                .with(new OutlineMark(1));
        failing.outlines.add(Outline.DEFAULTS);
        assertThatThrownBy(() -> stage.renderer.render(failing)).hasMessageContaining("outOutlineLayer");

        TestFrame larger = new TestFrame();
        for (int i = 0; i < 100; i++) {
            larger.add(Shapes.square(Shapes.RED), TestFrame.at(0, 0, 0));
        }
        stage.draw(larger).shows(0, 0, Shapes.RED);
    }

    private List<Runnable> uses() {
        FrameRenderer renderer = stage.renderer;
        return List.of(
                () -> renderer.render(new TestFrame()),
                renderer::screenshot,
                renderer::awaitIdle,
                renderer::window,
                renderer::width,
                renderer::height,
                renderer::deviceName,
                renderer::drawCalls);
    }
}
