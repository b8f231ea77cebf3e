package dev.colonnade.vulkan.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.colonnade.ecs.event.Subscription;
import dev.colonnade.mesh.Texture;
import dev.colonnade.overlay.TextStyle;
import dev.colonnade.overlay.internal.Painters;
import dev.colonnade.render.internal.FrameRenderer;
import dev.colonnade.render.internal.RenderOptions;
import java.lang.management.ManagementFactory;
import org.junit.jupiter.api.Test;

class OverlayGarbageTest {
    private static final int FRAMES = 50;
    private static final long LIMIT_BYTES = 1024;

    @Test
    void aTimedFrameWithChangingTextMakesUnderAKibibyteOfGarbage() {
        Requirements.vulkan();
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        TextStyle style = TextStyle.of(6).withAlign(TextStyle.Align.CENTER);
        Texture icon = Texture.ofPixels("icon", 1, 1, Texture.Sampling.PLAIN);
        StringBuilder line = new StringBuilder();
        int[] score = {0};
        Painters overlay = new Painters();
        overlay.add(canvas -> {
            for (int i = 0; i < 50; i++) {
                line.setLength(0);
                canvas.text(line.append("Счёт ").append(score[0]++), 0, 0, 20, style);
                canvas.fill(0, 0, 4, 4, 2, -1);
                canvas.image(icon, 0, 0, 4, 4);
            }
        });
        TestFrame frame = new TestFrame();
        try (FrameRenderer renderer = new VulkanBackend().open(new RenderOptions("Garbage", 32, 32, false, false));
                Subscription _ = renderer.timePasses()) {
            // LWJGL allocates in each native call until the JIT compiler has optimised it.
            long bytes = Long.MAX_VALUE;
            for (int round = 0; round < 200 && bytes >= LIMIT_BYTES; round++) {
                long before = threads.getCurrentThreadAllocatedBytes();
                for (int i = 0; i < FRAMES; i++) {
                    overlay.paint(renderer.overlay(), 32, 32, 1);
                    renderer.render(frame);
                }
                bytes = (threads.getCurrentThreadAllocatedBytes() - before) / FRAMES;
            }
            assertThat(bytes).isLessThan(LIMIT_BYTES);
        }
    }
}
