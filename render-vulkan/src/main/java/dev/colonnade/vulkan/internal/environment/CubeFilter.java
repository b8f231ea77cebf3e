package dev.colonnade.vulkan.internal.environment;

import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.graph.Pass;
import dev.colonnade.vulkan.internal.graph.Uses;
import dev.colonnade.vulkan.internal.memory.GpuImage;
import dev.colonnade.vulkan.internal.pipeline.Attachments;
import dev.colonnade.vulkan.internal.pipeline.Binding;
import dev.colonnade.vulkan.internal.pipeline.GraphicsPipeline;
import dev.colonnade.vulkan.internal.pipeline.PipelineSpec;
import dev.colonnade.vulkan.internal.pipeline.RenderContext;
import java.util.List;
import org.lwjgl.vulkan.VkCommandBuffer;

/** Draws the faces of cubes from another image. It serves for the one frame in which it is made, and is then closed. */
final class CubeFilter implements Pass, AutoCloseable {
    private final Scope objects = new Scope();
    private final RenderContext context;
    private final Attachments attachments;
    private final GraphicsPipeline pipeline;
    private int face;
    private int size;
    private Lobe lobe = Lobe.MIRROR;

    /**
     * What each texel gathers.
     *
     * @param alpha GGX's width. At 1 the lobe is a cosine, and gathers what a matte surface does.
     * @param overlap how many levels blurrier than its own share of the lobe each sample is
     */
    record Lobe(float alpha, int samples, float overlap) {
        static final Lobe MIRROR = new Lobe(0, 1, 0);
    }

    private CubeFilter(RenderContext context, String shader, GpuImage source, long sampler) {
        this.context = context;
        attachments = new Attachments(objects, null, null);
        pipeline = new GraphicsPipeline(
                objects,
                context,
                PipelineSpec.screen(shader),
                attachments,
                List.of(new Binding.Sampled(source, sampler)));
    }

    /** It mirrors, whatever the lobe. */
    static CubeFilter ofPanorama(RenderContext context, GpuImage panorama) {
        return new CubeFilter(
                context, "cube_capture.frag", panorama, context.samplers().panoramic());
    }

    static CubeFilter ofCube(RenderContext context, GpuImage cube) {
        return new CubeFilter(
                context, "cube_blur.frag", cube, context.samplers().filtered());
    }

    void fill(GpuImage cube, int level, Lobe newLobe) {
        lobe = newLobe;
        size = Math.max(1, cube.width() >> level);
        for (face = 0; face < GpuImage.CUBE_FACES; face++) {
            attachments.aim(cube, null).select(level, face);
            context.barriers().run(this);
        }
    }

    @Override
    public void declare(Uses uses) {
        pipeline.declare(uses);
    }

    @Override
    public void record(VkCommandBuffer commands) {
        pipeline.inputs()
                .constants()
                .putInt(face)
                .putFloat(size)
                .putFloat(lobe.alpha())
                .putInt(lobe.samples())
                .putFloat(lobe.overlap());
        pipeline.inputs().pushConstants(commands);
        pipeline.cover(commands);
    }

    @Override
    public void close() {
        context.gpu().queue().retire(objects::close);
    }
}
