package dev.colonnade.vulkan.internal.scene;

import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.graph.Access;
import dev.colonnade.vulkan.internal.graph.Pass;
import dev.colonnade.vulkan.internal.graph.Uses;
import dev.colonnade.vulkan.internal.pipeline.Binding;
import dev.colonnade.vulkan.internal.pipeline.ComputePipeline;
import dev.colonnade.vulkan.internal.pipeline.RenderContext;
import org.lwjgl.vulkan.VkCommandBuffer;

/** Places every instance between its previous and its current transform. The result serves every view. */
public final class PosePass implements Pass {
    private final InstanceTable instances;
    private final ComputePipeline pipeline;

    public PosePass(Scope scope, RenderContext context, InstanceTable instances) {
        this.instances = instances;
        pipeline = new ComputePipeline(
                scope,
                context,
                "pose.comp",
                Binding.of(instances.previous().buffer(), Access.COMPUTE_READ),
                Binding.of(instances.current().buffer(), Access.COMPUTE_READ),
                Binding.of(instances.poses(), Access.COMPUTE_WRITE));
    }

    @Override
    public void declare(Uses uses) {
        pipeline.inputs().declare(uses);
    }

    @Override
    public void record(VkCommandBuffer commands) {
        BlockSlots slots = instances.slots();
        pipeline.inputs()
                .constants()
                .putInt(slots.usedRows())
                .putInt(slots.columnRows())
                .putFloat(instances.interpolation());
        pipeline.inputs().pushConstants(commands);
        pipeline.dispatch(commands, ComputePipeline.groupsFor(slots.usedRows()), 1);
    }
}
