package dev.colonnade.vulkan.internal.overlay;

import static org.lwjgl.vulkan.VK13.VK_IMAGE_ASPECT_COLOR_BIT;
import static org.lwjgl.vulkan.VK13.vkCmdCopyImage;

import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.graph.Access;
import dev.colonnade.vulkan.internal.graph.Pass;
import dev.colonnade.vulkan.internal.graph.Uses;
import dev.colonnade.vulkan.internal.memory.GpuImage;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkExtent3D;
import org.lwjgl.vulkan.VkImageCopy;
import org.lwjgl.vulkan.VkOffset3D;

/** Copies the bits of one rectangle between two images of the same size. */
final class RegionCopy implements Pass {
    private final GpuImage from;
    private final GpuImage to;
    private final VkImageCopy.Buffer region;
    private final VkOffset3D origin;
    private final VkExtent3D extent;

    RegionCopy(Scope scope, GpuImage from, GpuImage to) {
        this.from = from;
        this.to = to;
        region = scope.own(VkImageCopy.calloc(1));
        region.srcSubresource().set(VK_IMAGE_ASPECT_COLOR_BIT, 0, 0, 1);
        region.dstSubresource().set(VK_IMAGE_ASPECT_COLOR_BIT, 0, 0, 1);
        origin = region.srcOffset();
        extent = region.extent();
    }

    RegionCopy of(int left, int top, int right, int bottom) {
        region.dstOffset(origin.set(left, top, 0));
        extent.set(right - left, bottom - top, 1);
        return this;
    }

    @Override
    public String name() {
        return "overlay";
    }

    @Override
    public void declare(Uses uses) {
        uses.add(from, Access.TRANSFER_READ);
        uses.add(to, Access.TRANSFER_WRITE);
    }

    @Override
    public void record(VkCommandBuffer commands) {
        vkCmdCopyImage(
                commands,
                from.handle(),
                Access.TRANSFER_READ.layout(),
                to.handle(),
                Access.TRANSFER_WRITE.layout(),
                region);
    }
}
