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
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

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
    private final List<UploadedBlock> uploaded = new ArrayList<>();
    private int count;
    private float interpolation;
    private boolean incomplete;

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
        int newCount = countRows(blocks);
        // Another count moves every column, and a frame that failed may not have reached the device.
        boolean stale = newCount != count || incomplete || currentStream.isPending();
        incomplete = true;
        count = newCount;
        interpolation = newInterpolation;
        long columnBytes = (long) count * Float.BYTES;
        long transformBytes = (long) count * TRANSFORM_BYTES;
        poses.reserve(transformBytes);
        follow(blocks, stale);
        copyTransforms(blocks, InstanceBlock::previous, previousStream);
        copyTransforms(blocks, InstanceBlock::current, currentStream);
        MemorySegment meshIndices = meshIndexStream.rewrite(columnBytes);
        for (int i = 0; i < blocks.size(); i++) {
            UploadedBlock held = uploaded.get(i);
            MemorySegment.copy(blocks.get(i).meshIndices(), 0, meshIndices, held.offsetBytes(), held.sizeBytes());
        }
        incomplete = false;
    }

    private void follow(List<InstanceBlock> blocks, boolean stale) {
        while (uploaded.size() > blocks.size()) {
            uploaded.removeLast();
        }
        int row = 0;
        for (int i = 0; i < blocks.size(); i++) {
            if (i == uploaded.size()) {
                uploaded.add(new UploadedBlock());
            }
            uploaded.get(i).follow(blocks.get(i), row, stale);
            row += blocks.get(i).count();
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

    private void copyTransforms(
            List<InstanceBlock> blocks, Function<InstanceBlock, MemorySegment> source, StreamBuffer stream) {
        MemorySegment table = stream.edit((long) count * TRANSFORM_BYTES);
        for (int column = 0; column < InstanceBlock.TRANSFORM_COLUMNS; column++) {
            long from = (long) column * InstanceBlock.COLUMN_STRIDE_BYTES;
            for (int i = 0; i < blocks.size(); i++) {
                UploadedBlock held = uploaded.get(i);
                if (held.hasChanged(column)) {
                    long to = (long) column * count * Float.BYTES + held.offsetBytes();
                    MemorySegment.copy(source.apply(blocks.get(i)), from, table, to, held.sizeBytes());
                    stream.markWritten(to, held.sizeBytes());
                }
            }
        }
    }
}
