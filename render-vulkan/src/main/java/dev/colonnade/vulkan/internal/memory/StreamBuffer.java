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
import org.agrona.collections.LongArrayList;
import org.lwjgl.vulkan.VkBufferCopy;
import org.lwjgl.vulkan.VkCommandBuffer;

/**
 * A device buffer that the CPU refills, through one staging buffer for each frame in flight. As a pass, it copies what
 * was written since it last ran.
 */
public final class StreamBuffer implements Pass {
    /** More are copied in several commands. */
    private static final int REGIONS_PER_COMMAND = 64;

    private final CommandQueue queue;
    /** The start and end of each range that was written. */
    private final LongArrayList written = new LongArrayList();

    private final GpuBuffer buffer;
    private final GpuBuffer[] staging = new GpuBuffer[CommandQueue.FRAMES_IN_FLIGHT];
    private final VkBufferCopy.Buffer regions;
    private long sizeBytes;

    public StreamBuffer(Scope scope, Gpu gpu, GpuBuffer.Kind kind) {
        queue = gpu.queue();
        buffer = scope.own(new GpuBuffer(gpu, kind));
        regions = scope.own(VkBufferCopy.calloc(REGIONS_PER_COMMAND));
        Arrays.setAll(staging, _ -> scope.own(new GpuBuffer(gpu, GpuBuffer.Kind.STAGING)));
    }

    /** The buffer that shaders read. */
    public GpuBuffer buffer() {
        return buffer;
    }

    /** Memory whose first {@code newSizeBytes} will replace the content. Reading it may be very slow. */
    public MemorySegment rewrite(long newSizeBytes) {
        MemorySegment memory = edit(newSizeBytes);
        markWritten(0, newSizeBytes);
        return memory;
    }

    /** Like {@link #rewrite}, but only what is {@linkplain #markWritten marked} is replaced. Growing loses the rest. */
    public MemorySegment edit(long newSizeBytes) {
        GpuBuffer source = staging[queue.slot()];
        buffer.reserve(newSizeBytes);
        source.reserve(newSizeBytes);
        sizeBytes = newSizeBytes;
        written.clear();
        return source.mapped();
    }

    /** Ranges come in rising order. */
    public void markWritten(long offset, long countBytes) {
        if (!written.isEmpty() && written.getLong(written.size() - 1) == offset) {
            written.setLong(written.size() - 1, offset + countBytes);
        } else if (countBytes > 0) {
            written.addLong(offset);
            written.addLong(offset + countBytes);
        }
    }

    /** What was written that the device has not been told to copy. */
    public long pendingBytes() {
        long total = 0;
        for (int next = 0; next < written.size(); next += 2) {
            total += written.getLong(next + 1) - written.getLong(next);
        }
        return total;
    }

    private boolean isPending() {
        return !written.isEmpty();
    }

    @Override
    public void declare(Uses uses) {
        if (isPending()) {
            uses.add(buffer, Access.TRANSFER_WRITE);
        }
    }

    @Override
    public void record(VkCommandBuffer commands) {
        GpuBuffer source = staging[queue.slot()];
        if (isPending()) {
            source.flush(sizeBytes);
        }
        for (int next = 0; next < written.size(); ) {
            for (regions.clear(); regions.hasRemaining() && next < written.size(); next += 2) {
                long start = written.getLong(next);
                regions.srcOffset(start).dstOffset(start).size(written.getLong(next + 1) - start);
                regions.position(regions.position() + 1);
            }
            vkCmdCopyBuffer(commands, source.handle(), buffer.handle(), regions.flip());
        }
        written.clear();
    }
}
