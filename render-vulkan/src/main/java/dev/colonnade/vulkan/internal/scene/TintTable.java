package dev.colonnade.vulkan.internal.scene;

import static java.lang.foreign.ValueLayout.JAVA_FLOAT;

import dev.colonnade.render.InstanceBlock;
import dev.colonnade.vulkan.internal.device.Gpu;
import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.memory.GpuBuffer;
import dev.colonnade.vulkan.internal.memory.StreamBuffer;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.List;

/** Each instance's tint, in three columns like those of {@link InstanceTable}. A frame with no tint uploads nothing. */
public final class TintTable {
    final StreamBuffer stream;

    private final float[] ones = new float[InstanceBlock.ROWS];
    private int rows;

    TintTable(Scope scope, Gpu gpu) {
        stream = new StreamBuffer(scope, gpu, GpuBuffer.Kind.STORAGE);
        Arrays.fill(ones, 1);
    }

    public GpuBuffer buffer() {
        return stream.buffer();
    }

    /** The length of each column: the number of instances, or 0 if none is tinted. */
    public int rows() {
        return rows;
    }

    void update(List<InstanceBlock> blocks, int instanceCount) {
        rows = anyTinted(blocks) ? instanceCount : 0;
        long columnBytes = (long) rows * Float.BYTES;
        MemorySegment table = stream.rewrite(columnBytes * InstanceBlock.TINT_COLUMNS);
        if (rows == 0) {
            return;
        }
        long offset = 0;
        for (int i = 0; i < blocks.size(); i++) {
            InstanceBlock block = blocks.get(i);
            MemorySegment tints = block.tints();
            long usedBytes = (long) block.count() * Float.BYTES;
            for (int column = 0; column < InstanceBlock.TINT_COLUMNS; column++) {
                long to = offset + column * columnBytes;
                if (tints == null) {
                    MemorySegment.copy(ones, 0, table, JAVA_FLOAT, to, block.count());
                } else {
                    MemorySegment.copy(tints, (long) column * InstanceBlock.COLUMN_STRIDE_BYTES, table, to, usedBytes);
                }
            }
            offset += usedBytes;
        }
    }

    private static boolean anyTinted(List<InstanceBlock> blocks) {
        for (int i = 0; i < blocks.size(); i++) {
            if (blocks.get(i).tints() != null) {
                return true;
            }
        }
        return false;
    }
}
