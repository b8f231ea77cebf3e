package dev.colonnade.vulkan.internal.pipeline;

import static org.lwjgl.vulkan.VK13.VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT;
import static org.lwjgl.vulkan.VK13.VK_IMAGE_USAGE_SAMPLED_BIT;

import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.graph.Pass;
import dev.colonnade.vulkan.internal.graph.Uses;
import dev.colonnade.vulkan.internal.memory.GpuImage;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Objects;
import org.lwjgl.vulkan.VkCommandBuffer;

/** A pass that runs one fragment shader over a whole image. One that blends draws over what is there. */
public final class ScreenDraw implements Pass {
    private final RenderContext context;
    private final Attachments attachments;
    private final GraphicsPipeline pipeline;
    private final String name;
    private boolean hasConstants;

    /** {@code bindings} are set 0. */
    public ScreenDraw(Scope scope, RenderContext context, PipelineSpec spec, GpuImage target, List<Binding> bindings) {
        this.context = context;
        name = Objects.requireNonNull(spec.fragment())
                .name()
                .replace(".frag", "")
                .replace('_', ' ');
        attachments = new Attachments(scope, target, null).load(spec.blend() != PipelineSpec.Blend.NONE);
        pipeline = new GraphicsPipeline(scope, context, spec, attachments, bindings);
    }

    /** An image for such passes to draw to and read, which has no memory until it is given a size. */
    public static GpuImage image(Scope scope, RenderContext context, int format) {
        return scope.own(
                new GpuImage(context.gpu(), format, VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT | VK_IMAGE_USAGE_SAMPLED_BIT));
    }

    /** Draws to another image from now on. */
    public void aim(GpuImage target) {
        attachments.aim(target, null);
    }

    /** Chooses the variant of its shader. */
    public void setFeatures(int features) {
        pipeline.setFeatures(features);
    }

    /** An empty buffer for the push constants of the next run. */
    public ByteBuffer constants() {
        hasConstants = true;
        return pipeline.inputs().constants();
    }

    public void run() {
        context.barriers().run(this);
    }

    /** That of its shader. */
    @Override
    public String name() {
        return name;
    }

    @Override
    public void declare(Uses uses) {
        pipeline.declare(uses);
    }

    @Override
    public void record(VkCommandBuffer commands) {
        if (hasConstants) {
            pipeline.inputs().pushConstants(commands);
            hasConstants = false;
        }
        pipeline.cover(commands);
    }
}
