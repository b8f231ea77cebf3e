package dev.colonnade.vulkan.internal.window;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.vulkan.VK13.*;

import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.graph.Access;
import dev.colonnade.vulkan.internal.graph.Pass;
import dev.colonnade.vulkan.internal.graph.Uses;
import dev.colonnade.vulkan.internal.memory.GpuImage;
import org.jspecify.annotations.Nullable;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkImageBlit;
import org.lwjgl.vulkan.VkOffset3D;

/** Copies a picture to a swapchain image, whatever the size of that and the order of its channels. */
final class BlitPass implements Pass {
    private final GpuImage picture;
    private final VkImageBlit.Buffer region;
    private final VkOffset3D sourceCorner;
    private final VkOffset3D targetCorner;
    private @Nullable SwapchainImage target;

    BlitPass(Scope scope, GpuImage picture) {
        this.picture = picture;
        region = scope.own(VkImageBlit.calloc(1));
        region.srcSubresource().set(VK_IMAGE_ASPECT_COLOR_BIT, 0, 0, 1);
        region.dstSubresource().set(VK_IMAGE_ASPECT_COLOR_BIT, 0, 0, 1);
        sourceCorner = region.srcOffsets(1);
        targetCorner = region.dstOffsets(1);
    }

    BlitPass to(SwapchainImage image, int width, int height) {
        target = image;
        targetCorner.set(width, height, 1);
        return this;
    }

    @Override
    public void declare(Uses uses) {
        uses.add(picture, Access.TRANSFER_READ);
        uses.add(requireNonNull(target), Access.TRANSFER_WRITE);
    }

    @Override
    public void record(VkCommandBuffer commands) {
        sourceCorner.set(picture.width(), picture.height(), 1);
        boolean sameSize = picture.width() == targetCorner.x() && picture.height() == targetCorner.y();
        vkCmdBlitImage(
                commands,
                picture.handle(),
                Access.TRANSFER_READ.layout(),
                requireNonNull(target).handle(),
                Access.TRANSFER_WRITE.layout(),
                region,
                sameSize ? VK_FILTER_NEAREST : VK_FILTER_LINEAR);
    }
}
