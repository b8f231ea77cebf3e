package dev.colonnade.vulkan.internal.scene;

import dev.colonnade.render.InstanceBlock;
import dev.colonnade.render.RenderException;
import dev.colonnade.vulkan.internal.device.Gpu;
import dev.colonnade.vulkan.internal.device.Limits;
import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.memory.GpuBuffer;
import dev.colonnade.vulkan.internal.memory.StreamBuffer;
import dev.colonnade.vulkan.internal.pipeline.ComputePipeline;
import java.lang.foreign.MemorySegment;
import java.util.List;

/**
 * The frame's instances. The used rows of all blocks are joined into columns of {@link #count()} rows with no gaps, so
 * a nearly empty block costs only its rows, and a shader needs nothing but a row's number to find it.
 *
 * <pre>
 * | column 0: block 0, block 1, ... | column 1: block 0, block 1, ... | ...
 * </pre>
 */
public final class InstanceTable {
    private static final int TRANSFORM_BYTES = InstanceBlock.TRANSFORM_COLUMNS * Float.BYTES;

    final StreamBuffer previousStream;
    final StreamBuffer currentStream;
    final StreamBuffer meshIndexStream;

    private final Gpu gpu;
    private final GpuBuffer poses;
    private final long maxCount;
    private int count;
    private float interpolation;

    InstanceTable(Scope scope, Gpu gpu) {
        this.gpu = gpu;
        previousStream = new StreamBuffer(scope, gpu, GpuBuffer.Kind.STORAGE);
        currentStream = new StreamBuffer(scope, gpu, GpuBuffer.Kind.STORAGE);
        meshIndexStream = new StreamBuffer(scope, gpu, GpuBuffer.Kind.STORAGE);
        poses = scope.own(new GpuBuffer(gpu, GpuBuffer.Kind.STORAGE));
        Limits limits = gpu.limits();
        maxCount = Math.min(
                limits.storageBufferBytes() / TRANSFORM_BYTES, limits.workGroups() * ComputePipeline.GROUP_SIZE);
    }

    public GpuBuffer previous() {
        return previousStream.buffer();
    }

    public GpuBuffer current() {
        return currentStream.buffer();
    }

    public GpuBuffer meshIndices() {
        return meshIndexStream.buffer();
    }

    /** The interpolated transforms, which the device computes ({@code pose.glsl}). */
    public GpuBuffer poses() {
        return poses;
    }

    public int count() {
        return count;
    }

    public float interpolation() {
        return interpolation;
    }

    void update(List<InstanceBlock> blocks, float newInterpolation) {
        count = countRows(blocks);
        interpolation = newInterpolation;
        long columnBytes = (long) count * Float.BYTES;
        long transformBytes = (long) count * TRANSFORM_BYTES;
        poses.reserve(transformBytes);
        MemorySegment previous = previousStream.rewrite(transformBytes);
        MemorySegment current = currentStream.rewrite(transformBytes);
        MemorySegment meshIndices = meshIndexStream.rewrite(columnBytes);

        long offset = 0;
        for (int i = 0; i < blocks.size(); i++) {
            InstanceBlock block = blocks.get(i);
            long usedBytes = (long) block.count() * Float.BYTES;
            copyTransforms(block.previous(), usedBytes, previous, offset, columnBytes);
            copyTransforms(block.current(), usedBytes, current, offset, columnBytes);
            MemorySegment.copy(block.meshIndices(), 0, meshIndices, offset, usedBytes);
            offset += usedBytes;
        }
    }

    private int countRows(List<InstanceBlock> blocks) {
        long total = 0;
        for (int i = 0; i < blocks.size(); i++) {
            int rows = blocks.get(i).count();
            if (rows < 0 || rows > InstanceBlock.ROWS) {
                throw new RenderException("Instance block " + i + " claims " + rows + " rows, but holds 0 to "
                        + InstanceBlock.ROWS + ".");
            }
            total += rows;
        }
        gpu.checkLimit(total, maxCount, "instances");
        return (int) total;
    }

    private static void copyTransforms(
            MemorySegment block, long usedBytes, MemorySegment table, long offset, long columnBytes) {
        for (int column = 0; column < InstanceBlock.TRANSFORM_COLUMNS; column++) {
            long from = (long) column * InstanceBlock.COLUMN_STRIDE_BYTES;
            MemorySegment.copy(block, from, table, offset + column * columnBytes, usedBytes);
        }
    }
}
