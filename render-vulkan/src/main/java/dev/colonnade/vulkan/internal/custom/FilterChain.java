package dev.colonnade.vulkan.internal.custom;

import dev.colonnade.vulkan.internal.asset.Assets;
import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.graph.Access;
import dev.colonnade.vulkan.internal.graph.Barriers;
import dev.colonnade.vulkan.internal.graph.Pass;
import dev.colonnade.vulkan.internal.memory.GpuImage;
import dev.colonnade.vulkan.internal.pipeline.Attachments;
import dev.colonnade.vulkan.internal.pipeline.Binding;
import dev.colonnade.vulkan.internal.pipeline.PipelineSpec;
import dev.colonnade.vulkan.internal.pipeline.RenderContext;
import dev.colonnade.vulkan.internal.pipeline.Samplers;
import dev.colonnade.vulkan.internal.pipeline.ScreenDraw;
import dev.colonnade.vulkan.internal.view.ViewUniform;
import java.util.ArrayList;
import java.util.List;

/** The passes of one stage. They draw back and forth between an image and a spare one, and the result ends in the first. */
final class FilterChain {
    private final Barriers barriers;
    private final GpuImage image;
    private final GpuImage spare;
    private final List<Pass> steps = new ArrayList<>();

    FilterChain(
            Scope scope,
            RenderContext context,
            Assets assets,
            ViewUniform view,
            GpuImage depth,
            GpuImage image,
            List<GamePass.Compiled> passes) {
        this.image = image;
        barriers = context.barriers();
        spare = ScreenDraw.image(scope, context, image.format());
        Samplers samplers = context.samplers();
        for (GamePass.Compiled pass : passes) {
            boolean outwards = steps.size() % 2 == 0;
            List<Binding> bindings = List.of(
                    Binding.of(view.buffer(), Access.GRAPHICS_UNIFORM),
                    new Binding.Sampled(outwards ? image : spare, samplers.filtered()),
                    new Binding.Sampled(depth, samplers.unfiltered()));
            steps.add(new GamePass(
                    scope, context, assets, pass, new Attachments(scope, outwards ? spare : image, null), bindings));
        }
        if (steps.size() % 2 != 0) {
            steps.add(new ScreenDraw(
                    scope,
                    context,
                    PipelineSpec.screen("copy.frag"),
                    image,
                    List.of(new Binding.Sampled(spare, samplers.unfiltered()))));
        }
    }

    boolean isEmpty() {
        return steps.isEmpty();
    }

    void fit() {
        if (!isEmpty()) {
            spare.resize(image.width(), image.height());
        }
    }

    void run() {
        for (int i = 0; i < steps.size(); i++) {
            barriers.run(steps.get(i));
        }
    }
}
