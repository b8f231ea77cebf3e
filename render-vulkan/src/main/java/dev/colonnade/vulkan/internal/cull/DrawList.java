package dev.colonnade.vulkan.internal.cull;

import dev.colonnade.vulkan.internal.device.Gpu;
import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.memory.GpuBuffer;
import dev.colonnade.vulkan.internal.pipeline.ShaderInputs;
import dev.colonnade.vulkan.internal.scene.GpuScene;
import java.nio.ByteBuffer;
import org.lwjgl.vulkan.VkDrawIndexedIndirectCommand;

/**
 * The instances that one view sees, sorted into buckets, and the indirect commands that draw them. Each level of a mesh has two buckets, for its plain and its mirrored instances, and each of its parts has a command for each.
 *
 * <p>The sort is a stable counting sort. Appending with an atomic counter would be shorter, but surfaces at equal
 * depth would then flicker with the order of the device's threads. Instances are split into segments of consecutive
 * rows: {@link CullPass} counts each bucket's instances in each segment, {@link CommandPass} turns the counts into
 * positions, and {@link SortPass} walks each segment in order.
 */
public final class DrawList {
    static final int BUCKETS_PER_MESH = 2;
    public static final int COMMAND_BYTES = VkDrawIndexedIndirectCommand.SIZEOF;

    // Short segments sort in parallel; long ones keep the table of counts small when there are many meshes.
    private static final int MIN_SEGMENT_ROWS = 256;
    private static final int MAX_SEGMENT_ROWS = 16_384;
    private static final int PREFERRED_CELLS = 1 << 21;

    /** Each instance's bucket. */
    final GpuBuffer buckets;

    /** The total, then a cell for each bucket and segment. */
    final GpuBuffer cells;

    /** The visible instances' rows, bucket by bucket. */
    final GpuBuffer visible;

    final GpuBuffer commands;

    private int instanceCount;
    private int meshCount;
    private int segmentRows;
    private int segmentCount;

    DrawList(Scope scope, Gpu gpu) {
        buckets = scope.own(new GpuBuffer(gpu, GpuBuffer.Kind.STORAGE));
        cells = scope.own(new GpuBuffer(gpu, GpuBuffer.Kind.STORAGE));
        visible = scope.own(new GpuBuffer(gpu, GpuBuffer.Kind.STORAGE));
        commands = scope.own(new GpuBuffer(gpu, GpuBuffer.Kind.STORAGE));
    }

    /** Each instance's bucket, for a shader that draws from another list and must know what became of the instance. */
    public GpuBuffer buckets() {
        return buckets;
    }

    public GpuBuffer visible() {
        return visible;
    }

    public GpuBuffer commands() {
        return commands;
    }

    /** Where the command that draws a part's plain or mirrored instances starts. */
    public static long commandOffset(int part, boolean mirrored) {
        return ((long) part * BUCKETS_PER_MESH + (mirrored ? 1 : 0)) * COMMAND_BYTES;
    }

    void fit(GpuScene scene) {
        instanceCount = scene.instances().slots().usedRows();
        meshCount = scene.meshes().levels().size();
        long rowsForPreferredCells = (long) instanceCount * meshCount * BUCKETS_PER_MESH / PREFERRED_CELLS;
        segmentRows = Math.clamp(rowsForPreferredCells, MIN_SEGMENT_ROWS, MAX_SEGMENT_ROWS);
        segmentCount = Math.ceilDiv(instanceCount, segmentRows);

        buckets.reserve((long) instanceCount * Integer.BYTES);
        visible.reserve((long) instanceCount * Integer.BYTES);
        cells.reserve(cellBytes());
        commands.reserve(commandOffset(scene.meshes().parts().size(), false));
    }

    int instanceCount() {
        return instanceCount;
    }

    int meshCount() {
        return meshCount;
    }

    int segmentCount() {
        return segmentCount;
    }

    long cellBytes() {
        return (1 + (long) meshCount * BUCKETS_PER_MESH * segmentCount) * Integer.BYTES;
    }

    /** Puts the constants that {@code draw_list.glsl} starts with. */
    ByteBuffer putSizes(ShaderInputs inputs) {
        return inputs.constants().putInt(instanceCount).putInt(segmentRows).putInt(segmentCount);
    }
}
