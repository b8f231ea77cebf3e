package dev.colonnade.vulkan.internal.light;

import static org.lwjgl.vulkan.VK13.VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT;
import static org.lwjgl.vulkan.VK13.VK_IMAGE_USAGE_SAMPLED_BIT;

import dev.colonnade.render.Shadows;
import dev.colonnade.vulkan.internal.asset.GpuPart;
import dev.colonnade.vulkan.internal.cull.Culling;
import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.draw.MeshDrawer;
import dev.colonnade.vulkan.internal.graph.Barriers;
import dev.colonnade.vulkan.internal.graph.Pass;
import dev.colonnade.vulkan.internal.graph.Uses;
import dev.colonnade.vulkan.internal.memory.GpuImage;
import dev.colonnade.vulkan.internal.pipeline.Attachments;
import dev.colonnade.vulkan.internal.pipeline.RenderContext;
import dev.colonnade.vulkan.internal.scene.GpuScene;
import dev.colonnade.vulkan.internal.view.Targets;
import dev.colonnade.vulkan.internal.view.ViewUniform;
import java.util.List;
import org.lwjgl.vulkan.VkCommandBuffer;

/** Draws the depth that each shadow frustum sees into a layer of one image. As a pass it draws one of them. */
final class ShadowPass implements Pass {
    private final Barriers barriers;
    private final GpuImage maps;
    private final Culling culling;
    private final Attachments attachments;
    private final MeshDrawer drawer;
    private int count;
    private int layers;
    private int map;

    ShadowPass(Scope scope, RenderContext context, GpuScene scene, ViewUniform view) {
        barriers = context.barriers();
        maps = scope.own(new GpuImage(
                context.gpu(),
                GpuImage.Kind.ARRAY,
                Targets.DEPTH_FORMAT,
                VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT | VK_IMAGE_USAGE_SAMPLED_BIT));
        culling = new Culling(scope, context, scene, view);
        attachments = new Attachments(scope, null, maps);
        MeshDrawer.Style style = new MeshDrawer.Style("shadow.frag", List.of(), GpuPart::castsShadows);
        drawer = new MeshDrawer(scope, context, scene, view, attachments, style, culling.list());
    }

    GpuImage maps() {
        return maps;
    }

    void prepare(int newCount, Shadows settings) {
        count = newCount;
        // Spot lights come and go with the camera, so the layers are given up only when shadows are turned off.
        layers = settings.mode() == Shadows.Mode.OFF ? 0 : Math.max(layers, count);
        int size = layers == 0 ? 1 : settings.mapSize();
        maps.resize(size, size, 1, Math.max(1, layers), 1);
        if (count > 0) {
            culling.prepare();
        }
    }

    void run() {
        for (map = 0; map < count; map++) {
            culling.run(ViewUniform.FIRST_SHADOW + map, Culling.Test.FRUSTUM);
            barriers.run(this);
        }
    }

    @Override
    public void declare(Uses uses) {
        attachments.declare(uses);
        drawer.declare(uses);
    }

    @Override
    public void record(VkCommandBuffer commands) {
        attachments.select(0, map).begin(commands);
        try {
            drawer.draw(commands, ViewUniform.FIRST_SHADOW + map, 0);
        } finally {
            attachments.end(commands);
        }
    }
}
