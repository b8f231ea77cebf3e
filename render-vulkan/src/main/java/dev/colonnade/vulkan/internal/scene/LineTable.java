package dev.colonnade.vulkan.internal.scene;

import dev.colonnade.render.internal.frame.LineBuffer;
import dev.colonnade.vulkan.internal.device.Gpu;
import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.memory.GpuBuffer;
import dev.colonnade.vulkan.internal.memory.StreamBuffer;

/** The frame's debug lines, as {@code lines.vert} reads them. */
public final class LineTable {
    final StreamBuffer stream;

    private int count;

    LineTable(Scope scope, Gpu gpu) {
        stream = new StreamBuffer(scope, gpu, GpuBuffer.Kind.STORAGE);
    }

    public GpuBuffer buffer() {
        return stream.buffer();
    }

    public int count() {
        return count;
    }

    void update(LineBuffer lines) {
        count = lines.count();
        lines.copyTo(stream.rewrite((long) count * LineBuffer.FLOATS_PER_LINE * Float.BYTES));
    }
}
