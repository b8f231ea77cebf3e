package dev.colonnade.vulkan.internal.outline;

import static org.lwjgl.vulkan.VK13.VK_FORMAT_R8_UNORM;
import static org.lwjgl.vulkan.VK13.VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT;
import static org.lwjgl.vulkan.VK13.VK_IMAGE_USAGE_SAMPLED_BIT;

import dev.colonnade.vulkan.internal.cull.Culling;
import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.draw.MeshDrawer;
import dev.colonnade.vulkan.internal.graph.Barriers;
import dev.colonnade.vulkan.internal.graph.Pass;
import dev.colonnade.vulkan.internal.graph.Uses;
import dev.colonnade.vulkan.internal.memory.GpuImage;
import dev.colonnade.vulkan.internal.pipeline.Attachments;
import dev.colonnade.vulkan.internal.pipeline.Binding;
import dev.colonnade.vulkan.internal.pipeline.RenderContext;
import dev.colonnade.vulkan.internal.pipeline.ScreenDraw;
import dev.colonnade.vulkan.internal.scene.GpuScene;
import dev.colonnade.vulkan.internal.view.Targets;
import dev.colonnade.vulkan.internal.view.ViewUniform;
import java.util.List;
import org.lwjgl.vulkan.VkCommandBuffer;

/** Draws the layer and the depth of the outlined instances alone, whatever hides them. */
final class MaskPass implements Pass {
    /** As in {@code outline_seed.glsl}. Every device can draw and read so many. */
    private static final int SAMPLES = 4;

    final GpuImage layers;
    final GpuImage depths;

    private final Barriers barriers;
    private final Culling culling;
    private final Attachments attachments;
    private final MeshDrawer drawer;

    /** {@code table} is that of {@code outline_layers.glsl}. */
    MaskPass(Scope scope, RenderContext context, GpuScene scene, ViewUniform view, Binding table) {
        barriers = context.barriers();
        layers = ScreenDraw.image(scope, context, VK_FORMAT_R8_UNORM);
        depths = scope.own(new GpuImage(
                context.gpu(),
                Targets.DEPTH_FORMAT,
                VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT | VK_IMAGE_USAGE_SAMPLED_BIT));
        culling = new Culling(scope, context, scene, view);
        attachments = new Attachments(scope, layers, depths);
        MeshDrawer.Style style = new MeshDrawer.Style("outline_mask.frag", List.of(table), _ -> true);
        drawer = new MeshDrawer(scope, context, scene, view, attachments, style, culling.list());
    }

    void prepare(int width, int height) {
        layers.resize(width, height, 1, 1, SAMPLES);
        depths.resize(width, height, 1, 1, SAMPLES);
        culling.prepare();
    }

    void run() {
        culling.run(ViewUniform.CAMERA, Culling.Test.OUTLINED);
        barriers.run(this);
    }

    @Override
    public void declare(Uses uses) {
        attachments.declare(uses);
        drawer.declare(uses);
    }

    @Override
    public void record(VkCommandBuffer commands) {
        attachments.begin(commands);
        try {
            drawer.draw(commands, ViewUniform.CAMERA, 0);
        } finally {
            attachments.end(commands);
        }
    }
}
