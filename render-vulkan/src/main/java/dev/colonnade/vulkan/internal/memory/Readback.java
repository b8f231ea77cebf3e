package dev.colonnade.vulkan.internal.memory;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK13.*;

import dev.colonnade.vulkan.internal.device.Gpu;
import dev.colonnade.vulkan.internal.graph.Access;
import dev.colonnade.vulkan.internal.graph.Barriers;
import dev.colonnade.vulkan.internal.graph.Resource;
import java.util.function.LongConsumer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkBufferCopy;
import org.lwjgl.vulkan.VkBufferImageCopy;

/** Copies from the device to the heap. Each call waits for all the frames in flight. */
public final class Readback {
    private final Gpu gpu;
    private final Barriers barriers;

    public Readback(Gpu gpu, Barriers barriers) {
        this.gpu = gpu;
        this.barriers = barriers;
    }

    /** The texels of an image whose format takes four bytes for each, row by row from the top. */
    public int[] texels(GpuImage image) {
        try (MemoryStack stack = stackPush()) {
            VkBufferImageCopy.Buffer region = VkBufferImageCopy.calloc(1, stack);
            region.imageSubresource().set(image.aspect(), 0, 0, 1);
            region.imageExtent().set(image.width(), image.height(), 1);
            return read(
                    image,
                    (long) image.width() * image.height() * Integer.BYTES,
                    target -> vkCmdCopyImageToBuffer(
                            gpu.queue().commands(), image.handle(), Access.TRANSFER_READ.layout(), target, region));
        }
    }

    /** The first {@code count} ints of a buffer. */
    public int[] ints(GpuBuffer buffer, int count) {
        try (MemoryStack stack = stackPush()) {
            VkBufferCopy.Buffer region = VkBufferCopy.calloc(1, stack).size((long) count * Integer.BYTES);
            return read(
                    buffer,
                    region.size(),
                    target -> vkCmdCopyBuffer(gpu.queue().commands(), buffer.handle(), target, region));
        }
    }

    private int[] read(Resource source, long sizeBytes, LongConsumer copyToBuffer) {
        try (GpuBuffer target = new GpuBuffer(gpu, GpuBuffer.Kind.READBACK, sizeBytes)) {
            barriers.prepare(source, Access.TRANSFER_READ);
            barriers.prepare(target, Access.TRANSFER_WRITE);
            copyToBuffer.accept(target.handle());
            barriers.prepare(target, Access.HOST_READ);
            gpu.queue().finish();
            target.invalidate();
            return target.mapped().asSlice(0, sizeBytes).toArray(JAVA_INT);
        }
    }
}
