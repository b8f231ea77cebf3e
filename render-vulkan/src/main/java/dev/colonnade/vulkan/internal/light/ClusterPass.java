package dev.colonnade.vulkan.internal.light;

import dev.colonnade.render.Clustering;
import dev.colonnade.vulkan.internal.device.Gpu;
import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.graph.Access;
import dev.colonnade.vulkan.internal.graph.Pass;
import dev.colonnade.vulkan.internal.graph.Uses;
import dev.colonnade.vulkan.internal.memory.GpuBuffer;
import dev.colonnade.vulkan.internal.pipeline.Binding;
import dev.colonnade.vulkan.internal.pipeline.ComputePipeline;
import dev.colonnade.vulkan.internal.pipeline.RenderContext;
import dev.colonnade.vulkan.internal.scene.LightTable;
import dev.colonnade.vulkan.internal.view.ViewUniform;
import org.lwjgl.vulkan.VkCommandBuffer;

/**
 * Marks the local lights that reach each column, each row and each depth slice of a view, with a bit for each. A cluster's
 * lights are those that all three of its masks have. That takes a few hundred masks where one for each cluster would take
 * tens of thousands, has no list that could overflow, and keeps the lights in their order.
 */
final class ClusterPass implements Pass {
    private final GpuBuffer masks;
    private final ComputePipeline pipeline;
    private int words;

    ClusterPass(Scope scope, RenderContext context, LightTable lights, ViewUniform view, GpuBuffer lighting) {
        masks = scope.own(new GpuBuffer(context.gpu(), GpuBuffer.Kind.STORAGE));
        pipeline = new ComputePipeline(
                scope,
                context,
                "clusters.comp",
                Binding.of(view.buffer(), Access.COMPUTE_UNIFORM),
                Binding.of(lighting, Access.COMPUTE_UNIFORM),
                Binding.of(lights.buffer(), Access.COMPUTE_READ),
                Binding.of(masks, Access.COMPUTE_WRITE));
    }

    GpuBuffer masks() {
        return masks;
    }

    void prepare(Gpu gpu, Clustering settings, int localLights) {
        long all = (long) (settings.horizontalTiles() + settings.verticalTiles() + settings.depthSlices())
                * Math.ceilDiv(localLights, Integer.SIZE);
        gpu.checkLimit(all, gpu.limits().workGroups() * ComputePipeline.GROUP_SIZE, "words for its clusters of lights");
        words = (int) all;
        masks.reserve(all * Integer.BYTES);
    }

    @Override
    public void declare(Uses uses) {
        pipeline.inputs().declare(uses);
    }

    @Override
    public void record(VkCommandBuffer commands) {
        pipeline.dispatch(commands, ComputePipeline.groupsFor(words), 1);
    }
}
