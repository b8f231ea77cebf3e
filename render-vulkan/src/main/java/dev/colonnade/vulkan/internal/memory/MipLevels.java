package dev.colonnade.vulkan.internal.memory;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK13.VK_FILTER_LINEAR;
import static org.lwjgl.vulkan.VK13.vkCmdBlitImage;

import dev.colonnade.vulkan.internal.device.Gpu;
import dev.colonnade.vulkan.internal.graph.Access;
import dev.colonnade.vulkan.internal.graph.Barriers;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkImageBlit;
import org.lwjgl.vulkan.VkOffset3D;

/** Makes an image's smaller levels on the device. */
public final class MipLevels {
    private MipLevels() {}

    /** The levels from a side of this many pixels down to one. */
    public static int countFor(int size) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(size);
    }

    /** Fills each level but the first by halving the one before, and leaves the image ready to be sampled. */
    public static void fill(Gpu gpu, Barriers barriers, GpuImage image) {
        int layout = Access.TRANSFER_WITHIN.layout();
        try (MemoryStack stack = stackPush()) {
            VkImageBlit.Buffer blit = VkImageBlit.calloc(1, stack);
            for (int level = 1; level < image.levels(); level++) {
                blit.srcSubresource().set(image.aspect(), level - 1, 0, image.layers());
                blit.dstSubresource().set(image.aspect(), level, 0, image.layers());
                setCorner(blit.srcOffsets(1), image, level - 1);
                setCorner(blit.dstOffsets(1), image, level);
                barriers.prepare(image, Access.TRANSFER_WITHIN);
                vkCmdBlitImage(
                        gpu.queue().commands(), image.handle(), layout, image.handle(), layout, blit, VK_FILTER_LINEAR);
            }
        }
        barriers.prepare(image, Access.SAMPLE);
    }

    private static void setCorner(VkOffset3D corner, GpuImage image, int level) {
        corner.set(Math.max(1, image.width() >> level), Math.max(1, image.height() >> level), 1);
    }
}
