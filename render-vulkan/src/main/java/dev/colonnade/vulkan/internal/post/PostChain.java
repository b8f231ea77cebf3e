package dev.colonnade.vulkan.internal.post;

import dev.colonnade.vulkan.internal.asset.Assets;
import dev.colonnade.vulkan.internal.pipeline.Attachments;
import dev.colonnade.vulkan.internal.pipeline.Binding;
import dev.colonnade.vulkan.internal.draw.ForwardPass;
import dev.colonnade.vulkan.internal.scene.GpuScene;
import dev.colonnade.vulkan.internal.pipeline.GraphicsPipeline;
import java.util.List;
import dev.colonnade.render.Outline;
import dev.colonnade.vulkan.internal.graph.Pass;
import dev.colonnade.vulkan.internal.pipeline.PipelineSpec;
import dev.colonnade.render.PostProcessing;
import dev.colonnade.vulkan.internal.pipeline.RenderContext;
import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.view.Targets;
import dev.colonnade.vulkan.internal.graph.Uses;
import dev.colonnade.vulkan.internal.light.ViewLighting;
import dev.colonnade.vulkan.internal.view.ViewUniform;
import org.lwjgl.vulkan.VkCommandBuffer;
/** Everything between a view's light and its picture. */
public final class PostChain implements Pass {
    private final RenderContext context;
    private final GraphicsPipeline toneMap;

    public PostChain(
            Scope scope, RenderContext context, Assets assets, GpuScene scene, ViewUniform view, Targets targets, ViewLighting lighting, ForwardPass forward) {
        this.context = context;
        toneMap = new GraphicsPipeline(
                scope,
                context,
                PipelineSpec.screen("tone_map.frag"),
                new Attachments(scope, targets.picture(), null),
                List.of(new Binding.Sampled(targets.radiance(), context.samplers().unfiltered())));
    }

    /** Makes room for the frame, before its first pass. */
    public void prepare(PostProcessing settings, List<Outline> outlines) {}

    /** Whether this frame reads the view's depth. */
    public boolean needsDepth() {
        return false;
    }

    public void run() {
        context.barriers().run(this);
    }

    @Override
    public void declare(Uses uses) {
        toneMap.declare(uses);
    }

    @Override
    public void record(VkCommandBuffer commands) {
        toneMap.cover(commands);
    }
}
