package dev.colonnade.vulkan.internal.pass;

import dev.colonnade.vulkan.internal.device.Gpu;
import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.graph.Access;
import dev.colonnade.vulkan.internal.graph.Pass;
import dev.colonnade.vulkan.internal.graph.Uses;
import dev.colonnade.vulkan.internal.pipeline.Binding;
import dev.colonnade.vulkan.internal.pipeline.ComputePipeline;
import dev.colonnade.vulkan.internal.scene.GpuScene;
import org.lwjgl.vulkan.VkCommandBuffer;

/** Drops the instances that the view cannot see, and gives each of the others a bucket in the draw list. */
final class CullPass implements Pass {
    private final DrawList list;
    private final ComputePipeline pipeline;

    CullPass(Scope scope, Gpu gpu, GpuScene scene, DrawList list) {
        this.list = list;
        pipeline = new ComputePipeline(
                scope,
                gpu,
                "cull.comp",
                Binding.of(scene.view().buffer(), Access.COMPUTE_UNIFORM),
                Binding.of(scene.instances().poses(), Access.COMPUTE_READ),
                Binding.of(scene.instances().meshIndices(), Access.COMPUTE_READ),
                Binding.of(scene.meshes().buffer(), Access.COMPUTE_READ),
                Binding.of(list.buckets, Access.COMPUTE_WRITE),
                Binding.of(list.cells, Access.COMPUTE_WRITE));
    }

    @Override
    public void declare(Uses uses) {
        pipeline.inputs().declare(uses);
    }

    @Override
    public void record(VkCommandBuffer commands) {
        list.pushSizes(commands, pipeline.inputs());
        pipeline.dispatch(commands, ComputePipeline.groupsFor(list.instanceCount()), 1);
    }
}
