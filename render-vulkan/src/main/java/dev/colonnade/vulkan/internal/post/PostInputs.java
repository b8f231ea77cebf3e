package dev.colonnade.vulkan.internal.post;

import dev.colonnade.mesh.Color;
import dev.colonnade.render.PostProcessing;
import dev.colonnade.vulkan.internal.draw.ForwardPass;
import dev.colonnade.vulkan.internal.graph.Access;
import dev.colonnade.vulkan.internal.light.ViewLighting;
import dev.colonnade.vulkan.internal.memory.GpuImage;
import dev.colonnade.vulkan.internal.pipeline.Binding;
import dev.colonnade.vulkan.internal.pipeline.RenderContext;
import dev.colonnade.vulkan.internal.view.Targets;
import dev.colonnade.vulkan.internal.view.ViewUniform;
import java.nio.ByteBuffer;

/** What the effects of one view are built with. */
record PostInputs(
        RenderContext context, ViewUniform view, Targets targets, ViewLighting lighting, ForwardPass forward) {
    /** What {@code screen.glsl} takes for the red of a background that is not of one colour. */
    private static final float UNKNOWN = -1;

    /** For {@code view.glsl}. */
    Binding camera() {
        return Binding.of(view.buffer(), Access.GRAPHICS_UNIFORM);
    }

    /** An image that is read texel by texel. */
    Binding exact(GpuImage image) {
        return new Binding.Sampled(image, context.samplers().unfiltered());
    }

    /** An image that is read between its texels. */
    Binding smooth(GpuImage image) {
        return new Binding.Sampled(image, context.samplers().filtered());
    }

    /** Puts what a shader needs to tell the light in the radiance from the background, and to expose it. */
    ByteBuffer putExposure(ByteBuffer constants, PostProcessing settings) {
        Color background = forward.background();
        return constants
                .putFloat(forward.hasPictureBehind() ? UNKNOWN : background.r())
                .putFloat(background.g())
                .putFloat(background.b())
                .putFloat(settings.exposure());
    }
}
