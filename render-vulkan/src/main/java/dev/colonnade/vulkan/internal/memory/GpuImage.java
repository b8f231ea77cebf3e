package dev.colonnade.vulkan.internal.memory;

import static dev.colonnade.vulkan.internal.device.Results.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK13.VK_IMAGE_ASPECT_COLOR_BIT;
import static org.lwjgl.vulkan.VK13.VK_IMAGE_ASPECT_DEPTH_BIT;
import static org.lwjgl.vulkan.VK13.VK_IMAGE_CREATE_CUBE_COMPATIBLE_BIT;
import static org.lwjgl.vulkan.VK13.VK_IMAGE_TILING_OPTIMAL;
import static org.lwjgl.vulkan.VK13.VK_IMAGE_TYPE_2D;
import static org.lwjgl.vulkan.VK13.VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT;
import static org.lwjgl.vulkan.VK13.VK_IMAGE_VIEW_TYPE_2D;
import static org.lwjgl.vulkan.VK13.VK_IMAGE_VIEW_TYPE_2D_ARRAY;
import static org.lwjgl.vulkan.VK13.VK_IMAGE_VIEW_TYPE_CUBE;
import static org.lwjgl.vulkan.VK13.VK_NULL_HANDLE;

import dev.colonnade.vulkan.internal.device.Gpu;
import dev.colonnade.vulkan.internal.device.Handles;
import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.graph.Resource;
import java.nio.LongBuffer;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.NativeResource;
import org.lwjgl.util.vma.Vma;
import org.lwjgl.util.vma.VmaAllocationCreateInfo;
import org.lwjgl.vulkan.VK13;
import org.lwjgl.vulkan.VkImageCreateInfo;
import org.lwjgl.vulkan.VkImageViewCreateInfo;

/**
 * An image in device memory, with its views. Like a {@link GpuBuffer} it keeps its identity when resized, and its old memory
 * outlives the frames in flight.
 */
public final class GpuImage extends Resource.Image implements NativeResource {
    /** How shaders see it. */
    public enum Kind {
        FLAT(VK_IMAGE_VIEW_TYPE_2D),
        ARRAY(VK_IMAGE_VIEW_TYPE_2D_ARRAY),
        /** Six square layers: +X, -X, +Y, -Y, +Z and -Z. */
        CUBE(VK_IMAGE_VIEW_TYPE_CUBE);

        private final int viewType;

        Kind(int viewType) {
            this.viewType = viewType;
        }
    }

    public static final int CUBE_FACES = 6;

    private final Gpu gpu;
    private final Kind kind;

    private final int usage;
    private Scope objects = new Scope();
    private int format;
    private long handle;
    private long view;
    private long[] partViews = {};
    private int width;
    private int height;
    private int levels;
    private int layers;
    private int samples;

    /** A flat image that has no memory until it is given a size. */
    public GpuImage(Gpu gpu, int format, int usage) {
        this(gpu, Kind.FLAT, format, usage);
    }

    public GpuImage(Gpu gpu, Kind kind, int format, int usage) {
        this.gpu = gpu;
        this.kind = kind;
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

    /** The {@code VkImageView} of all its levels and layers. */
    public long view() {
        return view;
    }

    /** The flat {@code VkImageView} of one level of one layer, to draw to. */
    public long view(int level, int layer) {
        int index = level * layers + layer;
        if (partViews[index] == VK_NULL_HANDLE) {
            partViews[index] = createView(Kind.FLAT, level, 1, layer, 1);
        }
        return partViews[index];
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

    public int levels() {
        return levels;
    }

    public int layers() {
        return layers;
    }

    /** The layers that one level of {@link Pixels} fills. */
    int faces() {
        return kind == Kind.CUBE ? CUBE_FACES : 1;
    }

    /** A change gives up its memory, until it is given a size again. */
    public void reformat(int newFormat) {
        if (newFormat != format) {
            free();
            format = newFormat;
        }
    }

    public int samples() {
        return samples;
    }

    /** Gives the image one level of this size. A change loses the content. */
    public void resize(int newWidth, int newHeight) {
        resize(newWidth, newHeight, 1, 1, 1);
    }

    /** A change loses the content. */
    public void resize(int newWidth, int newHeight, int newLevels, int newLayers, int newSamples) {
        if (newWidth == width
                && newHeight == height
                && newLevels == levels
                && newLayers == layers
                && newSamples == samples) {
            return;
        }
        gpu.checkLimit(Math.max(newWidth, newHeight), gpu.limits().imageSize(), "pixels along one side");
        free();
        forgetHistory(0);
        levels = newLevels;
        layers = newLayers;
        samples = newSamples;
        handle = createImage(newWidth, newHeight);
        view = createView(kind, 0, levels, 0, layers);
        partViews = new long[levels * layers];
        width = newWidth;
        height = newHeight;
    }

    /** Gives up its memory, if it has any. It can be given a size again. */
    @Override
    public void free() {
        if (handle != VK_NULL_HANDLE) {
            gpu.queue().retire(objects::close);
            objects = new Scope();
        }
        handle = VK_NULL_HANDLE;
        width = 0;
        height = 0;
    }

    private long createImage(int newWidth, int newHeight) {
        try (MemoryStack stack = stackPush()) {
            VkImageCreateInfo info = VkImageCreateInfo.calloc(stack)
                    .sType$Default()
                    .flags(kind == Kind.CUBE ? VK_IMAGE_CREATE_CUBE_COMPATIBLE_BIT : 0)
                    .imageType(VK_IMAGE_TYPE_2D)
                    .format(format)
                    .extent(extent -> extent.set(newWidth, newHeight, 1))
                    .mipLevels(levels)
                    .arrayLayers(layers)
                    .samples(samples)
                    .tiling(VK_IMAGE_TILING_OPTIMAL)
                    .usage(usage);
            VmaAllocationCreateInfo placement =
                    VmaAllocationCreateInfo.calloc(stack).usage(Vma.VMA_MEMORY_USAGE_AUTO_PREFER_DEVICE);
            LongBuffer imageOut = stack.mallocLong(1);
            PointerBuffer allocationOut = stack.mallocPointer(1);
            check(
                    Vma.vmaCreateImage(gpu.allocator(), info, placement, imageOut, allocationOut, null),
                    "allocate an image of " + newWidth + "x" + newHeight + " pixels");
            long image = imageOut.get(0);
            long allocation = allocationOut.get(0);
            objects.onClose(() -> Vma.vmaDestroyImage(gpu.allocator(), image, allocation));
            return image;
        }
    }

    private long createView(Kind seenAs, int firstLevel, int levelCount, int firstLayer, int layerCount) {
        try (MemoryStack stack = stackPush()) {
            VkImageViewCreateInfo info = VkImageViewCreateInfo.calloc(stack)
                    .sType$Default()
                    .image(handle)
                    .viewType(seenAs.viewType)
                    .format(format)
                    .subresourceRange(range -> range.set(aspect(), firstLevel, levelCount, firstLayer, layerCount));
            return Handles.create(objects, gpu.device(), info, VK13::vkCreateImageView, VK13::vkDestroyImageView);
        }
    }
}
