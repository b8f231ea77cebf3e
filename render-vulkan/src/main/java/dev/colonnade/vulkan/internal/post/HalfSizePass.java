package dev.colonnade.vulkan.internal.post;

import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.memory.GpuImage;
import dev.colonnade.vulkan.internal.pipeline.Binding;
import dev.colonnade.vulkan.internal.pipeline.PipelineSpec;
import dev.colonnade.vulkan.internal.pipeline.RenderContext;
import dev.colonnade.vulkan.internal.pipeline.ScreenDraw;
import dev.colonnade.vulkan.internal.view.ViewUniform;
import java.util.List;
import java.util.stream.Stream;

/**
 * An effect that reads depth and the lights at half the view's size. Its few samples differ from texel to texel, so the result is
 * blurred along surfaces before it is applied to the radiance.
 */
final class HalfSizePass {
    private final ViewUniform view;
    private final GpuImage noisy;
    private final GpuImage blurred;
    private final ScreenDraw gather;
    private final ScreenDraw blur;
    private final ScreenDraw apply;

    /** {@code gathering} writes an image of {@code format}, and {@code applying} reads that and then {@code more}. */
    HalfSizePass(
            Scope scope, PostInputs in, PipelineSpec gathering, int format, PipelineSpec applying, Binding... more) {
        RenderContext context = in.context();
        view = in.view();
        noisy = ScreenDraw.image(scope, context, format);
        blurred = ScreenDraw.image(scope, context, format);
        Binding depth = in.exact(in.targets().depth());
        List<Binding> lit = Stream.concat(Stream.of(in.camera(), depth), in.lighting().bindings().stream())
                .toList();
        gather = new ScreenDraw(scope, context, gathering, noisy, lit);
        blur = new ScreenDraw(
                scope,
                context,
                PipelineSpec.screen("half_size_blur.frag"),
                blurred,
                List.of(in.camera(), depth, in.exact(noisy)));
        List<Binding> applied = Stream.concat(Stream.of(in.camera(), depth, in.exact(blurred)), Stream.of(more))
                .toList();
        apply = new ScreenDraw(scope, context, applying, in.targets().radiance(), applied);
    }

    ScreenDraw gather() {
        return gather;
    }

    ScreenDraw apply() {
        return apply;
    }

    void fit() {
        noisy.resize(Math.ceilDiv(view.width(), 2), Math.ceilDiv(view.height(), 2));
        blurred.resize(noisy.width(), noisy.height());
    }

    void run() {
        gather.run();
        blur.run();
        apply.run();
    }
}
