package dev.colonnade.vulkan.internal.memory;

import static dev.colonnade.vulkan.internal.device.Results.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.util.vma.Vma.*;
import static org.lwjgl.vulkan.VK13.*;

import dev.colonnade.vulkan.internal.device.Gpu;
import dev.colonnade.vulkan.internal.graph.Resource;
import java.lang.foreign.MemorySegment;
import java.nio.LongBuffer;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.NativeResource;
import org.lwjgl.util.vma.VmaAllocationCreateInfo;
import org.lwjgl.util.vma.VmaAllocationInfo;
import org.lwjgl.vulkan.VkBufferCreateInfo;

/**
 * A buffer that can grow. It keeps its identity when it does, so passes hold on to it. Memory that it gives up is freed
 * only when the frames in flight have finished with it.
 */
public final class GpuBuffer extends Resource implements NativeResource {
    /** What a buffer is for, which decides where it lives. */
    public enum Kind {
        UNIFORM(VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT, 0),
        STORAGE(VK_BUFFER_USAGE_STORAGE_BUFFER_BIT | VK_BUFFER_USAGE_INDIRECT_BUFFER_BIT, 0),
        GEOMETRY(VK_BUFFER_USAGE_VERTEX_BUFFER_BIT | VK_BUFFER_USAGE_INDEX_BUFFER_BIT, 0),
        STAGING(0, VMA_ALLOCATION_CREATE_MAPPED_BIT | VMA_ALLOCATION_CREATE_HOST_ACCESS_SEQUENTIAL_WRITE_BIT),
        READBACK(0, VMA_ALLOCATION_CREATE_MAPPED_BIT | VMA_ALLOCATION_CREATE_HOST_ACCESS_RANDOM_BIT);

        private final int usage;
        private final int hostAccess;

        Kind(int usage, int hostAccess) {
            this.usage = usage | VK_BUFFER_USAGE_TRANSFER_SRC_BIT | VK_BUFFER_USAGE_TRANSFER_DST_BIT;
            this.hostAccess = hostAccess;
        }
    }

    /** Vulkan has no empty buffers. */
    private static final long MIN_BYTES = 256;

    private final Gpu gpu;
    private final Kind kind;
    private long handle;
    private long allocation;
    private long capacityBytes;
    private MemorySegment mapped = MemorySegment.NULL;

    public GpuBuffer(Gpu gpu, Kind kind) {
        this(gpu, kind, MIN_BYTES);
    }

    public GpuBuffer(Gpu gpu, Kind kind, long sizeBytes) {
        this.gpu = gpu;
        this.kind = kind;
        allocate(Math.max(sizeBytes, MIN_BYTES));
    }

    /** The {@code VkBuffer}, which changes when the buffer grows. */
    public long handle() {
        return handle;
    }

    /** Makes room for {@code sizeBytes}. Growing loses the content. */
    public void reserve(long sizeBytes) {
        if (sizeBytes > capacityBytes) {
            long limit = gpu.limits().storageBufferBytes();
            gpu.checkLimit(sizeBytes, limit, "bytes in one buffer");
            allocate(Math.clamp(capacityBytes + capacityBytes / 2, sizeBytes, limit));
        }
    }

    /** The memory of a staging or readback buffer, valid until it grows or is freed. */
    MemorySegment mapped() {
        return mapped;
    }

    /** Makes the host's writes available to the device, where memory is not coherent. */
    void flush(long sizeBytes) {
        vmaFlushAllocation(gpu.allocator(), allocation, 0, sizeBytes);
    }

    /** Makes the device's writes visible to the host, where memory is not coherent. */
    void invalidate() {
        vmaInvalidateAllocation(gpu.allocator(), allocation, 0, VK_WHOLE_SIZE);
    }

    @Override
    public void free() {
        long oldHandle = handle;
        long oldAllocation = allocation;
        if (oldHandle != VK_NULL_HANDLE) {
            gpu.queue().retire(() -> vmaDestroyBuffer(gpu.allocator(), oldHandle, oldAllocation));
        }
        handle = VK_NULL_HANDLE;
        mapped = MemorySegment.NULL;
    }

    @SuppressWarnings("restricted") // The size given to the mapping is the size that was allocated.
    private void allocate(long sizeBytes) {
        try (MemoryStack stack = stackPush()) {
            boolean onHost = kind.hostAccess != 0;
            VkBufferCreateInfo info = VkBufferCreateInfo.calloc(stack)
                    .sType$Default()
                    .size(sizeBytes)
                    .usage(kind.usage);
            VmaAllocationCreateInfo placement = VmaAllocationCreateInfo.calloc(stack)
                    .usage(onHost ? VMA_MEMORY_USAGE_AUTO_PREFER_HOST : VMA_MEMORY_USAGE_AUTO_PREFER_DEVICE)
                    .flags(kind.hostAccess);
            LongBuffer newHandle = stack.mallocLong(1);
            PointerBuffer newAllocation = stack.mallocPointer(1);
            VmaAllocationInfo placed = VmaAllocationInfo.calloc(stack);
            check(
                    vmaCreateBuffer(gpu.allocator(), info, placement, newHandle, newAllocation, placed),
                    "allocate a buffer of " + sizeBytes + " bytes");
            free();
            forgetHistory(0);
            handle = newHandle.get(0);
            allocation = newAllocation.get(0);
            capacityBytes = sizeBytes;
            if (onHost) {
                mapped = MemorySegment.ofAddress(placed.pMappedData()).reinterpret(sizeBytes);
            }
        }
    }
}
