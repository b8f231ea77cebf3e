package dev.colonnade.vulkan.internal.scene;

import dev.colonnade.render.internal.frame.InstanceBlock;
import dev.colonnade.vulkan.internal.device.Gpu;
import dev.colonnade.vulkan.internal.device.Limits;
import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.memory.GpuBuffer;
import dev.colonnade.vulkan.internal.memory.StreamBuffer;
import dev.colonnade.vulkan.internal.pipeline.ComputePipeline;
import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The transforms of the frame's instances, in the columns that {@link BlockSlots} lays out. */
public final class InstanceTable {
    private static final int TRANSFORM_BYTES = InstanceBlock.TRANSFORM_COLUMNS * Float.BYTES;

    /** The transforms after one step. */
    private record Transforms(StreamBuffer stream, Feed axes, Feed origins) {
        Transforms(Scope scope, Gpu gpu, Function<InstanceBlock, @Nullable MemorySegment> source) {
            this(
                    new StreamBuffer(scope, gpu, GpuBuffer.Kind.STORAGE),
                    new Feed(0, InstanceBlock.AXIS_COLUMNS, source, InstanceBlock::axesRevision, null),
                    new Feed(InstanceBlock.AXIS_COLUMNS, 3, source, InstanceBlock::originsRevision, null));
        }

        void update(BlockSlots slots) {
            MemorySegment table = stream.edit((long) slots.columnRows() * TRANSFORM_BYTES);
            axes.copy(slots, false, table, 0, stream);
            origins.copy(slots, false, table, InstanceBlock.AXIS_COLUMNS, stream);
        }
    }

    private final BlockSlots slots;
    private final Transforms previous;
    private final Transforms current;
    private final GpuBuffer poses;
    private float interpolation;

    InstanceTable(Scope scope, Gpu gpu) {
        previous = new Transforms(scope, gpu, InstanceBlock::previous);
        current = new Transforms(scope, gpu, InstanceBlock::current);
        poses = scope.own(new GpuBuffer(gpu, GpuBuffer.Kind.STORAGE));
        Limits limits = gpu.limits();
        slots = new BlockSlots(
                gpu,
                Math.min(
                        limits.storageBufferBytes() / TRANSFORM_BYTES,
                        limits.workGroups() * ComputePipeline.GROUP_SIZE));
    }

    public BlockSlots slots() {
        return slots;
    }

    /** The interpolated transforms, which the device computes ({@code pose.glsl}). */
    public GpuBuffer poses() {
        return poses;
    }

    public float interpolation() {
        return interpolation;
    }

    StreamBuffer previous() {
        return previous.stream();
    }

    StreamBuffer current() {
        return current.stream();
    }

    void update(List<InstanceBlock> blocks, float newInterpolation, boolean deviceIsStale) {
        interpolation = newInterpolation;
        slots.update(blocks, deviceIsStale);
        poses.reserve((long) slots.columnRows() * TRANSFORM_BYTES);
        previous.update(slots);
        current.update(slots);
    }
}
