package dev.colonnade.vulkan.internal.memory;

import static dev.colonnade.vulkan.internal.device.Results.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.util.vma.Vma.*;
import static org.lwjgl.vulkan.VK13.*;

import dev.colonnade.vulkan.internal.device.Gpu;
import dev.colonnade.vulkan.internal.device.Handles;
import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.graph.Resource;
import java.nio.LongBuffer;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.NativeResource;
import org.lwjgl.util.vma.VmaAllocationCreateInfo;
import org.lwjgl.vulkan.VK13;
import org.lwjgl.vulkan.VkImageCreateInfo;
import org.lwjgl.vulkan.VkImageViewCreateInfo;

/**
 * A 2D image in device memory, with its view. Like a {@link GpuBuffer} it keeps its identity when resized, and its old
 * memory outlives the frames in flight.
 */
public final class GpuImage extends Resource.Image implements NativeResource {
    private final Gpu gpu;
    private final int format;
    private final int usage;
    private Scope objects = new Scope();
    private long handle;
    private long view;
    private int width;
    private int height;

    /** An image that has no memory until it is given a size. */
    public GpuImage(Gpu gpu, int format, int usage) {
        this.gpu = gpu;
        this.format = format;
        this.usage = usage;
    }

    @Override
    public long handle() {
        return handle;
    }

    @Override
    public int aspect() {
        boolean depth = (usage & VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT) != 0;
        return depth ? VK_IMAGE_ASPECT_DEPTH_BIT : VK_IMAGE_ASPECT_COLOR_BIT;
    }

    /** The {@code VkImageView} of all its levels. */
    public long view() {
        return view;
    }

    public int format() {
        return format;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** Gives the image one level of this size. A change loses the content. */
    public void resize(int newWidth, int newHeight) {
        if (newWidth != width || newHeight != height) {
            allocate(newWidth, newHeight, 1);
        }
    }

    @Override
    public void free() {
        gpu.queue().retire(objects::close);
        objects = new Scope();
        width = 0;
        height = 0;
    }

    void allocate(int newWidth, int newHeight, int levels) {
        gpu.checkLimit(Math.max(newWidth, newHeight), gpu.limits().imageSize(), "pixels along one side");
        free();
        forgetHistory(0);
        handle = createImage(newWidth, newHeight, levels);
        view = createView(levels);
        width = newWidth;
        height = newHeight;
    }

    private long createImage(int newWidth, int newHeight, int levels) {
        try (MemoryStack stack = stackPush()) {
            VkImageCreateInfo info = VkImageCreateInfo.calloc(stack)
                    .sType$Default()
                    .imageType(VK_IMAGE_TYPE_2D)
                    .format(format)
                    .extent(extent -> extent.set(newWidth, newHeight, 1))
                    .mipLevels(levels)
                    .arrayLayers(1)
                    .samples(VK_SAMPLE_COUNT_1_BIT)
                    .tiling(VK_IMAGE_TILING_OPTIMAL)
                    .usage(usage);
            VmaAllocationCreateInfo placement =
                    VmaAllocationCreateInfo.calloc(stack).usage(VMA_MEMORY_USAGE_AUTO_PREFER_DEVICE);
            LongBuffer imageOut = stack.mallocLong(1);
            PointerBuffer allocationOut = stack.mallocPointer(1);
            check(
                    vmaCreateImage(gpu.allocator(), info, placement, imageOut, allocationOut, null),
                    "allocate an image of " + newWidth + "x" + newHeight + " pixels");
            long image = imageOut.get(0);
            long allocation = allocationOut.get(0);
            objects.onClose(() -> vmaDestroyImage(gpu.allocator(), image, allocation));
            return image;
        }
    }

    private long createView(int levels) {
        try (MemoryStack stack = stackPush()) {
            VkImageViewCreateInfo info = VkImageViewCreateInfo.calloc(stack)
                    .sType$Default()
                    .image(handle)
                    .viewType(VK_IMAGE_VIEW_TYPE_2D)
                    .format(format)
                    .subresourceRange(range -> range.set(aspect(), 0, levels, 0, 1));
            return Handles.create(objects, gpu.device(), info, VK13::vkCreateImageView, VK13::vkDestroyImageView);
        }
    }
}
