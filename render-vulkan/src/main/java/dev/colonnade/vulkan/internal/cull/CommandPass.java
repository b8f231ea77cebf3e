package dev.colonnade.vulkan.internal.cull;

import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.graph.Access;
import dev.colonnade.vulkan.internal.graph.Pass;
import dev.colonnade.vulkan.internal.graph.Uses;
import dev.colonnade.vulkan.internal.pipeline.Binding;
import dev.colonnade.vulkan.internal.pipeline.ComputePipeline;
import dev.colonnade.vulkan.internal.pipeline.RenderContext;
import dev.colonnade.vulkan.internal.scene.MeshTable;
import org.lwjgl.vulkan.VkCommandBuffer;

/** Gives each bucket its range of the visible list, and writes the indirect commands that draw that range. */
final class CommandPass implements Pass {
    private final DrawList list;
    private final ComputePipeline pipeline;

    CommandPass(Scope scope, RenderContext context, MeshTable meshes, DrawList list) {
        this.list = list;
        pipeline = new ComputePipeline(
                scope,
                context,
                "commands.comp",
                Binding.of(meshes.buffer(), Access.COMPUTE_READ),
                Binding.of(meshes.indexCounts(), Access.COMPUTE_READ),
                Binding.of(list.cells, Access.COMPUTE_WRITE),
                Binding.of(list.commands, Access.COMPUTE_WRITE));
    }

    @Override
    public void declare(Uses uses) {
        pipeline.inputs().declare(uses);
    }

    @Override
    public void record(VkCommandBuffer commands) {
        list.putSizes(pipeline.inputs());
        pipeline.inputs().pushConstants(commands);
        pipeline.dispatch(commands, list.meshCount(), DrawList.BUCKETS_PER_MESH);
    }
}
