package dev.colonnade.vulkan.internal.pass;

import static org.lwjgl.vulkan.VK13.*;

import dev.colonnade.mesh.Texture;
import dev.colonnade.vulkan.internal.device.Gpu;
import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.graph.Pass;
import dev.colonnade.vulkan.internal.graph.Uses;
import dev.colonnade.vulkan.internal.pipeline.Attachments;
import dev.colonnade.vulkan.internal.pipeline.Binding;
import dev.colonnade.vulkan.internal.pipeline.GraphicsPipeline;
import dev.colonnade.vulkan.internal.pipeline.Samplers;
import java.util.List;
import org.lwjgl.vulkan.VkCommandBuffer;

/** Fits the scene's unbounded light into the picture's range, with one triangle that covers the target. */
final class ToneMapPass implements Pass {
    private final GraphicsPipeline pipeline;
    private int drawCalls;

    ToneMapPass(Scope scope, Gpu gpu, Samplers samplers, Targets targets) {
        Attachments attachments = new Attachments(scope, targets.picture, null);
        Binding radiance = new Binding.Sampled(targets.radiance, samplers.get(Texture.Sampling.DEFAULT));
        pipeline = new GraphicsPipeline(
                scope,
                gpu,
                new GraphicsPipeline.Spec(
                        "tone_map",
                        GraphicsPipeline.Primitives.TRIANGLES,
                        attachments,
                        List.of(),
                        List.of(radiance),
                        List.of()));
    }

    int drawCalls() {
        return drawCalls;
    }

    @Override
    public void declare(Uses uses) {
        pipeline.declare(uses);
    }

    @Override
    public void record(VkCommandBuffer commands) {
        pipeline.begin(commands);
        vkCmdDraw(commands, 3, 1, 0, 0);
        drawCalls = 1;
        pipeline.end(commands);
    }
}
