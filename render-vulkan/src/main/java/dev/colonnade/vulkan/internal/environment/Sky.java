package dev.colonnade.vulkan.internal.environment;

import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.draw.Backdrop;
import dev.colonnade.vulkan.internal.graph.Access;
import dev.colonnade.vulkan.internal.graph.Uses;
import dev.colonnade.vulkan.internal.pipeline.Attachments;
import dev.colonnade.vulkan.internal.pipeline.Binding;
import dev.colonnade.vulkan.internal.pipeline.GraphicsPipeline;
import dev.colonnade.vulkan.internal.pipeline.PipelineSpec;
import dev.colonnade.vulkan.internal.pipeline.RenderContext;
import dev.colonnade.vulkan.internal.view.ViewUniform;
import java.util.List;
import org.lwjgl.vulkan.VkCommandBuffer;

/** Draws the sky in one view, at the depth of its sphere, so that it hides what is beyond. */
public final class Sky implements Backdrop {
    /** The cells along each side of the view, as in {@code sky.vert}. */
    private static final int CELLS = 16;

    private final SkyImage image;
    private final GraphicsPipeline pipeline;

    public Sky(
            Scope scope, RenderContext context, GpuEnvironment environment, ViewUniform view, Attachments attachments) {
        image = environment.sky();
        pipeline = new GraphicsPipeline(
                scope,
                context,
                PipelineSpec.of("sky.vert", "sky.frag").with(PipelineSpec.Depth.TEST_AND_WRITE),
                attachments,
                List.of(
                        Binding.of(view.buffer(), Access.GRAPHICS_UNIFORM),
                        environment.uniform(),
                        image.panorama(),
                        image.cube()));
    }

    @Override
    public void declare(Uses uses) {
        pipeline.inputs().declare(uses);
    }

    @Override
    public void draw(VkCommandBuffer commands) {
        int variant = switch (image.kind()) {
            case NONE -> 0;
            case COLOR_PANORAMA -> 1;
            case LIGHT_PANORAMA -> 2;
            case LIGHT_CUBE -> 3;
        };
        if (variant != 0) {
            pipeline.setFeatures(variant);
            pipeline.bind(commands);
            pipeline.draw(commands, 6 * CELLS * CELLS);
        }
    }

    @Override
    public boolean isPicture() {
        return image.kind() == SkyImage.Kind.COLOR_PANORAMA;
    }
}
