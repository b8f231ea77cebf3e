package dev.colonnade.vulkan.internal.cull;

import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.graph.Access;
import dev.colonnade.vulkan.internal.graph.Pass;
import dev.colonnade.vulkan.internal.graph.Uses;
import dev.colonnade.vulkan.internal.pipeline.Binding;
import dev.colonnade.vulkan.internal.pipeline.ComputePipeline;
import dev.colonnade.vulkan.internal.pipeline.RenderContext;
import org.lwjgl.vulkan.VkCommandBuffer;

/** Fills the visible list, keeping each bucket's instances in the frame's order. */
final class SortPass implements Pass {
    private final DrawList list;
    private final ComputePipeline pipeline;

    SortPass(Scope scope, RenderContext context, DrawList list) {
        this.list = list;
        pipeline = new ComputePipeline(
                scope,
                context,
                "sort.comp",
                Binding.of(list.buckets, Access.COMPUTE_READ),
                Binding.of(list.cells, Access.COMPUTE_WRITE),
                Binding.of(list.visible, Access.COMPUTE_WRITE));
    }

    @Override
    public void declare(Uses uses) {
        pipeline.inputs().declare(uses);
    }

    @Override
    public void record(VkCommandBuffer commands) {
        list.putSizes(pipeline.inputs());
        pipeline.inputs().pushConstants(commands);
        pipeline.dispatch(commands, ComputePipeline.groupsFor(list.segmentCount()), 1);
    }
}
