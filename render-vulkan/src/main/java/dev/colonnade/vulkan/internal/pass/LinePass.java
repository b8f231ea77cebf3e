package dev.colonnade.vulkan.internal.pass;

import static org.lwjgl.vulkan.VK13.*;

import dev.colonnade.vulkan.internal.device.Gpu;
import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.graph.Access;
import dev.colonnade.vulkan.internal.graph.Pass;
import dev.colonnade.vulkan.internal.graph.Uses;
import dev.colonnade.vulkan.internal.pipeline.Attachments;
import dev.colonnade.vulkan.internal.pipeline.Binding;
import dev.colonnade.vulkan.internal.pipeline.GraphicsPipeline;
import dev.colonnade.vulkan.internal.pipeline.Samplers;
import dev.colonnade.vulkan.internal.scene.GpuScene;
import dev.colonnade.vulkan.internal.scene.LineTable;
import java.util.List;
import org.lwjgl.vulkan.VkCommandBuffer;

/** Draws the debug lines over the finished picture. It reads the scene's depth to make their hidden parts faint. */
final class LinePass implements Pass {
    private final LineTable lines;
    private final GraphicsPipeline pipeline;

    LinePass(Scope scope, Gpu gpu, GpuScene scene, Samplers samplers, Targets targets) {
        lines = scene.lines();
        Attachments attachments = new Attachments(scope, targets.picture, null);
        attachments.keepColor();
        List<Binding> bindings = List.of(
                Binding.of(scene.view().buffer(), Access.GRAPHICS_UNIFORM),
                Binding.of(lines.buffer(), Access.VERTEX_READ),
                new Binding.Sampled(targets.depth, samplers.unfiltered()));
        pipeline = new GraphicsPipeline(
                scope,
                gpu,
                new GraphicsPipeline.Spec(
                        "lines",
                        GraphicsPipeline.Primitives.BLENDED_LINES,
                        attachments,
                        List.of(),
                        bindings,
                        List.of()));
    }

    int drawCalls() {
        return lines.count() > 0 ? 1 : 0;
    }

    @Override
    public void declare(Uses uses) {
        if (lines.count() > 0) {
            pipeline.declare(uses);
        }
    }

    @Override
    public void record(VkCommandBuffer commands) {
        if (lines.count() > 0) {
            pipeline.begin(commands);
            vkCmdDraw(commands, 2 * lines.count(), 1, 0, 0);
            pipeline.end(commands);
        }
    }
}
