package dev.colonnade.vulkan.internal.draw;

import static org.lwjgl.vulkan.VK13.VK_PRIMITIVE_TOPOLOGY_LINE_LIST;

import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.graph.Access;
import dev.colonnade.vulkan.internal.graph.Pass;
import dev.colonnade.vulkan.internal.graph.Uses;
import dev.colonnade.vulkan.internal.pipeline.Attachments;
import dev.colonnade.vulkan.internal.pipeline.Binding;
import dev.colonnade.vulkan.internal.pipeline.GraphicsPipeline;
import dev.colonnade.vulkan.internal.pipeline.PipelineSpec;
import dev.colonnade.vulkan.internal.pipeline.RenderContext;
import dev.colonnade.vulkan.internal.scene.GpuScene;
import dev.colonnade.vulkan.internal.scene.LineTable;
import dev.colonnade.vulkan.internal.view.Targets;
import dev.colonnade.vulkan.internal.view.ViewUniform;
import java.util.List;
import org.lwjgl.vulkan.VkCommandBuffer;

/** Draws the debug lines over the finished picture. It reads the scene's depth to make their hidden parts faint. */
public final class LinePass implements Pass {
    private final LineTable lines;
    private final GraphicsPipeline pipeline;

    public LinePass(Scope scope, RenderContext context, GpuScene scene, ViewUniform view, Targets targets) {
        lines = scene.lines();
        pipeline = new GraphicsPipeline(
                scope,
                context,
                PipelineSpec.of("lines.vert", "lines.frag")
                        .withTopology(VK_PRIMITIVE_TOPOLOGY_LINE_LIST)
                        .with(PipelineSpec.Blend.ALPHA),
                new Attachments(scope, targets.picture(), null).load(true),
                List.of(
                        Binding.of(view.buffer(), Access.GRAPHICS_UNIFORM),
                        Binding.of(lines.buffer(), Access.VERTEX_READ),
                        new Binding.Sampled(targets.depth(), context.samplers().unfiltered())));
    }

    @Override
    public void declare(Uses uses) {
        pipeline.declare(uses);
    }

    @Override
    public void record(VkCommandBuffer commands) {
        pipeline.begin(commands);
        pipeline.draw(commands, 2 * lines.count());
        pipeline.end(commands);
    }
}
