package dev.colonnade.vulkan.internal.memory;

import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK13.*;

import dev.colonnade.vulkan.internal.device.Gpu;
import dev.colonnade.vulkan.internal.graph.Access;
import dev.colonnade.vulkan.internal.graph.Barriers;
import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.function.Consumer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkBufferCopy;
import org.lwjgl.vulkan.VkBufferImageCopy;

/** Fills buffers and images that are seldom written, through staging memory that is freed afterwards. It leaves each ready to be read, so that passes need not declare them. */
public final class Uploader {
    /** Past this much staging memory it waits for the device, so that loading a level does not need twice its size. */
    private static final long MAX_STAGED_BYTES = 64L << 20;

    private final Gpu gpu;
    private final Barriers barriers;
    private long stagedBytes;

    public Uploader(Gpu gpu, Barriers barriers) {
        this.gpu = gpu;
        this.barriers = barriers;
    }

    /** Fills a range of {@code target} with the bytes that {@code writer} puts in the segment it is given. */
    public void upload(GpuBuffer target, long offsetBytes, long sizeBytes, Access use, Consumer<MemorySegment> writer) {
        try (GpuBuffer staging = stage(sizeBytes);
                MemoryStack stack = stackPush()) {
            writer.accept(staging.mapped().asSlice(0, sizeBytes));
            staging.flush(sizeBytes);
            barriers.prepare(target, Access.TRANSFER_WRITE);
            VkBufferCopy.Buffer region =
                    VkBufferCopy.calloc(1, stack).dstOffset(offsetBytes).size(sizeBytes);
            vkCmdCopyBuffer(gpu.queue().commands(), staging.handle(), target.handle(), region);
            barriers.prepare(target, use);
        }
    }

    /** Fills {@code target}, which has its size and one level, with the rows that {@code writer} puts in the segment. */
    public void upload(GpuImage target, int texelBytes, Consumer<MemorySegment> writer) {
        long sizeBytes = (long) target.width() * target.height() * texelBytes;
        try (GpuBuffer staging = stage(sizeBytes);
                MemoryStack stack = stackPush()) {
            writer.accept(staging.mapped().asSlice(0, sizeBytes));
            VkBufferImageCopy.Buffer region = VkBufferImageCopy.calloc(1, stack);
            region.imageSubresource().set(target.aspect(), 0, 0, 1);
            region.imageExtent().set(target.width(), target.height(), 1);
            copy(staging, sizeBytes, target, region);
        }
    }

    /** Gives {@code target} these mip levels, the largest first. */
    public void upload(GpuImage target, List<Pixels> levels) {
        upload(target, levels, levels.size());
    }

    /** Gives {@code target} this image, and has the device make all the smaller levels. */
    public void uploadAndHalve(GpuImage target, Pixels image) {
        upload(target, List.of(image), MipLevels.countFor(Math.max(image.width(), image.height())));
        MipLevels.fill(gpu, barriers, target);
    }

    private void upload(GpuImage target, List<Pixels> levels, int levelCount) {
        long sizeBytes =
                levels.stream().mapToLong(level -> level.rgba().remaining()).sum();
        target.resize(levels.getFirst().width(), levels.getFirst().height(), levelCount, target.faces(), 1);
        try (GpuBuffer staging = stage(sizeBytes);
                MemoryStack stack = stackPush()) {
            VkBufferImageCopy.Buffer regions = VkBufferImageCopy.calloc(levels.size(), stack);
            long offset = 0;
            for (int i = 0; i < levels.size(); i++) {
                Pixels level = levels.get(i);
                staging.mapped().asSlice(offset).copyFrom(MemorySegment.ofBuffer(level.rgba()));
                VkBufferImageCopy region = regions.get(i).bufferOffset(offset);
                region.imageSubresource().set(target.aspect(), i, 0, target.faces());
                region.imageExtent().set(level.width(), level.height(), 1);
                offset += level.rgba().remaining();
            }
            copy(staging, sizeBytes, target, regions);
        }
    }

    private void copy(GpuBuffer staging, long sizeBytes, GpuImage target, VkBufferImageCopy.Buffer regions) {
        staging.flush(sizeBytes);
        barriers.prepare(target, Access.TRANSFER_WRITE);
        vkCmdCopyBufferToImage(
                gpu.queue().commands(), staging.handle(), target.handle(), Access.TRANSFER_WRITE.layout(), regions);
        barriers.prepare(target, Access.SAMPLE);
    }

    private GpuBuffer stage(long sizeBytes) {
        if (stagedBytes > MAX_STAGED_BYTES) {
            gpu.queue().finish();
        }
        GpuBuffer staging = new GpuBuffer(gpu, GpuBuffer.Kind.STAGING, sizeBytes);
        stagedBytes += sizeBytes;
        gpu.queue().retire(() -> stagedBytes -= sizeBytes);
        return staging;
    }
}
