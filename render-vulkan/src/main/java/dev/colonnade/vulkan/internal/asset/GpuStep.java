package dev.colonnade.vulkan.internal.asset;

import static org.lwjgl.vulkan.VK10.VK_INDEX_TYPE_UINT32;
import static org.lwjgl.vulkan.VK10.vkCmdBindIndexBuffer;

import dev.colonnade.vulkan.internal.detail.Simplified;
import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.graph.Access;
import dev.colonnade.vulkan.internal.memory.GpuBuffer;
import dev.colonnade.vulkan.internal.pipeline.RenderContext;
import java.lang.foreign.MemorySegment;
import org.lwjgl.vulkan.VkCommandBuffer;

/** The indices of a {@link Simplified} geometry on the device. */
public record GpuStep(GpuBuffer buffer, int indexCount, float error) {
    static GpuStep upload(Scope holder, RenderContext context, Simplified step) {
        MemorySegment indices = MemorySegment.ofBuffer(step.indices());
        GpuBuffer buffer = holder.own(new GpuBuffer(context.gpu(), GpuBuffer.Kind.GEOMETRY, indices.byteSize()));
        context.uploader()
                .upload(buffer, 0, indices.byteSize(), Access.GEOMETRY_READ, target -> target.copyFrom(indices));
        return new GpuStep(buffer, step.indices().remaining(), step.error());
    }

    void bind(VkCommandBuffer commands) {
        vkCmdBindIndexBuffer(commands, buffer.handle(), 0, VK_INDEX_TYPE_UINT32);
    }
}
