package dev.colonnade.vulkan.internal.memory;

import static org.lwjgl.vulkan.VK13.VK_FILTER_LINEAR;
import static org.lwjgl.vulkan.VK13.VK_FILTER_NEAREST;
import static org.lwjgl.vulkan.VK13.VK_IMAGE_ASPECT_COLOR_BIT;
import static org.lwjgl.vulkan.VK13.vkCmdBlitImage;

import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.graph.Access;
import dev.colonnade.vulkan.internal.graph.Pass;
import dev.colonnade.vulkan.internal.graph.Resource;
import dev.colonnade.vulkan.internal.graph.Uses;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkImageBlit;
import org.lwjgl.vulkan.VkOffset3D;

/** Copies a picture to a rectangle of another image, whatever the size of that and the order of its channels. */
public final class BlitPass implements Pass {
    private final GpuImage picture;
    private final VkImageBlit.Buffer region;
    private final VkOffset3D sourceCorner;
    private final VkOffset3D targetOrigin;
    private final VkOffset3D targetCorner;
    private Resource.Image target;
    private boolean sameSize;

    public BlitPass(Scope scope, GpuImage picture) {
        this.picture = picture;
        target = picture;
        region = scope.own(VkImageBlit.calloc(1));
        region.srcSubresource().set(VK_IMAGE_ASPECT_COLOR_BIT, 0, 0, 1);
        region.dstSubresource().set(VK_IMAGE_ASPECT_COLOR_BIT, 0, 0, 1);
        sourceCorner = region.srcOffsets(1);
        targetOrigin = region.dstOffsets(0);
        targetCorner = region.dstOffsets(1);
    }

    /** Aims it, before each run. */
    public BlitPass to(Resource.Image image, int x, int y, int width, int height) {
        target = image;
        sameSize = picture.width() == width && picture.height() == height;
        sourceCorner.set(picture.width(), picture.height(), 1);
        targetOrigin.set(x, y, 0);
        targetCorner.set(x + width, y + height, 1);
        return this;
    }

    @Override
    public void declare(Uses uses) {
        uses.add(picture, Access.TRANSFER_READ);
        uses.add(target, Access.TRANSFER_WRITE);
    }

    @Override
    public void record(VkCommandBuffer commands) {
        vkCmdBlitImage(
                commands,
                picture.handle(),
                Access.TRANSFER_READ.layout(),
                target.handle(),
                Access.TRANSFER_WRITE.layout(),
                region,
                sameSize ? VK_FILTER_NEAREST : VK_FILTER_LINEAR);
    }
}
