package dev.colonnade.vulkan.internal.memory;

import static org.lwjgl.vulkan.VK13.*;

import dev.colonnade.vulkan.internal.device.CommandQueue;
import dev.colonnade.vulkan.internal.device.Gpu;
import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.graph.Access;
import dev.colonnade.vulkan.internal.graph.Pass;
import dev.colonnade.vulkan.internal.graph.Uses;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import org.lwjgl.vulkan.VkBufferCopy;
import org.lwjgl.vulkan.VkCommandBuffer;

/**
 * A device buffer that the CPU refills, through one staging buffer for each frame in flight. As a pass, it copies what
 * was written since it last ran.
 */
public final class StreamBuffer implements Pass {
    private final CommandQueue queue;
    private final GpuBuffer buffer;
    private final GpuBuffer[] staging = new GpuBuffer[CommandQueue.FRAMES_IN_FLIGHT];
    private final VkBufferCopy.Buffer region;
    private long pendingBytes;

    public StreamBuffer(Scope scope, Gpu gpu, GpuBuffer.Kind kind) {
        queue = gpu.queue();
        buffer = scope.own(new GpuBuffer(gpu, kind));
        region = scope.own(VkBufferCopy.calloc(1));
        Arrays.setAll(staging, _ -> scope.own(new GpuBuffer(gpu, GpuBuffer.Kind.STAGING)));
    }

    /** The buffer that shaders read. */
    public GpuBuffer buffer() {
        return buffer;
    }

    /** Memory whose first {@code sizeBytes} will replace the content. Reading it may be very slow. */
    public MemorySegment rewrite(long sizeBytes) {
        GpuBuffer source = staging[queue.slot()];
        buffer.reserve(sizeBytes);
        source.reserve(sizeBytes);
        pendingBytes = sizeBytes;
        return source.mapped();
    }

    @Override
    public void declare(Uses uses) {
        if (pendingBytes > 0) {
            uses.add(buffer, Access.TRANSFER_WRITE);
        }
    }

    @Override
    public void record(VkCommandBuffer commands) {
        if (pendingBytes > 0) {
            GpuBuffer source = staging[queue.slot()];
            source.flush(pendingBytes);
            vkCmdCopyBuffer(commands, source.handle(), buffer.handle(), region.size(pendingBytes));
            pendingBytes = 0;
        }
    }
}
