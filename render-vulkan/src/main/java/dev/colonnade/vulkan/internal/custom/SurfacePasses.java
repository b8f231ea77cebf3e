package dev.colonnade.vulkan.internal.custom;

import static org.lwjgl.vulkan.VK10.VK_FORMAT_R32_SFLOAT;

import dev.colonnade.vulkan.internal.asset.Assets;
import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.draw.Features;
import dev.colonnade.vulkan.internal.graph.Access;
import dev.colonnade.vulkan.internal.graph.Uses;
import dev.colonnade.vulkan.internal.memory.GpuImage;
import dev.colonnade.vulkan.internal.pipeline.Attachments;
import dev.colonnade.vulkan.internal.pipeline.Binding;
import dev.colonnade.vulkan.internal.pipeline.PipelineSpec;
import dev.colonnade.vulkan.internal.pipeline.RenderContext;
import dev.colonnade.vulkan.internal.pipeline.ScreenDraw;
import dev.colonnade.vulkan.internal.view.Targets;
import dev.colonnade.vulkan.internal.view.ViewUniform;
import java.util.ArrayList;
import java.util.List;
import org.lwjgl.vulkan.VkCommandBuffer;

/** The passes that lay surfaces into the scene, and the copies of the scene that they read. */
final class SurfacePasses {
    private final Targets targets;
    private final GpuImage colors;
    private final GpuImage depths;
    private final ScreenDraw copyColors;
    private final ScreenDraw copyDepths;
    private final List<GamePass> passes = new ArrayList<>();

    SurfacePasses(
            Scope scope,
            RenderContext context,
            Assets assets,
            ViewUniform view,
            Targets targets,
            Attachments scene,
            List<Binding> lighting,
            List<GamePass.Compiled> compiled) {
        this.targets = targets;
        colors = ScreenDraw.image(scope, context, Targets.LIGHT_FORMAT);
        depths = ScreenDraw.image(scope, context, VK_FORMAT_R32_SFLOAT);
        copyColors = copy(scope, context, targets.radiance(), colors);
        copyDepths = copy(scope, context, targets.depth(), depths);
        List<Binding> bindings = new ArrayList<>(List.of(
                Binding.of(view.buffer(), Access.GRAPHICS_UNIFORM),
                new Binding.Sampled(colors, context.samplers().filtered()),
                new Binding.Sampled(depths, context.samplers().unfiltered())));
        bindings.addAll(lighting);
        compiled.forEach(pass -> passes.add(new GamePass(scope, context, assets, pass, scene, bindings)));
    }

    void fit() {
        colors.resize(targets.radiance().width(), targets.radiance().height());
        depths.resize(colors.width(), colors.height());
    }

    void copyBehind() {
        copyColors.run();
        copyDepths.run();
    }

    void declare(Uses uses) {
        for (int i = 0; i < passes.size(); i++) {
            passes.get(i).inputs().declare(uses);
        }
    }

    void draw(VkCommandBuffer commands, int features) {
        for (int i = 0; i < passes.size(); i++) {
            passes.get(i).setFeatures(features & (Features.FOG | Features.SHADOWS | Features.SOFT_SHADOWS));
            passes.get(i).draw(commands);
        }
    }

    private static ScreenDraw copy(Scope scope, RenderContext context, GpuImage from, GpuImage to) {
        return new ScreenDraw(
                scope,
                context,
                PipelineSpec.screen("copy.frag"),
                to,
                List.of(new Binding.Sampled(from, context.samplers().unfiltered())));
    }
}
