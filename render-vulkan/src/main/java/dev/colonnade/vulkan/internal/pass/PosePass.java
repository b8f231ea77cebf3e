package dev.colonnade.vulkan.internal.pass;

import dev.colonnade.vulkan.internal.device.Gpu;
import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.graph.Access;
import dev.colonnade.vulkan.internal.graph.Pass;
import dev.colonnade.vulkan.internal.graph.Uses;
import dev.colonnade.vulkan.internal.pipeline.Binding;
import dev.colonnade.vulkan.internal.pipeline.ComputePipeline;
import dev.colonnade.vulkan.internal.scene.InstanceTable;
import org.lwjgl.vulkan.VkCommandBuffer;

/** Places every instance between its previous and its current transform. The result serves every view. */
final class PosePass implements Pass {
    private final InstanceTable instances;
    private final ComputePipeline pipeline;

    PosePass(Scope scope, Gpu gpu, InstanceTable instances) {
        this.instances = instances;
        pipeline = new ComputePipeline(
                scope,
                gpu,
                "pose.comp",
                Binding.of(instances.previous(), Access.COMPUTE_READ),
                Binding.of(instances.current(), Access.COMPUTE_READ),
                Binding.of(instances.poses(), Access.COMPUTE_WRITE));
    }

    @Override
    public void declare(Uses uses) {
        pipeline.inputs().declare(uses);
    }

    @Override
    public void record(VkCommandBuffer commands) {
        pipeline.inputs().constants().putInt(instances.count()).putFloat(instances.interpolation());
        pipeline.inputs().pushConstants(commands);
        pipeline.dispatch(commands, ComputePipeline.groupsFor(instances.count()), 1);
    }
}
