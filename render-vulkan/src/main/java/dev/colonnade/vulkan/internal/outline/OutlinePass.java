package dev.colonnade.vulkan.internal.outline;

import static org.lwjgl.vulkan.VK13.VK_FORMAT_R32G32_UINT;

import dev.colonnade.render.Outline;
import dev.colonnade.render.RenderException;
import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.graph.Access;
import dev.colonnade.vulkan.internal.memory.GpuBuffer;
import dev.colonnade.vulkan.internal.memory.GpuImage;
import dev.colonnade.vulkan.internal.memory.StreamBuffer;
import dev.colonnade.vulkan.internal.memory.StructWriter;
import dev.colonnade.vulkan.internal.pipeline.Binding;
import dev.colonnade.vulkan.internal.pipeline.PipelineSpec;
import dev.colonnade.vulkan.internal.pipeline.RenderContext;
import dev.colonnade.vulkan.internal.pipeline.ScreenDraw;
import dev.colonnade.vulkan.internal.scene.GpuScene;
import dev.colonnade.vulkan.internal.view.Targets;
import dev.colonnade.vulkan.internal.view.ViewUniform;
import java.util.List;

/** Paints the outlines of all layers at once over a view's picture. It reads the view's depth. */
public final class OutlinePass {
    // As in outline_layers.glsl.
    private static final int HEADER_BYTES = 16;
    private static final int LAYER_BYTES = 32;

    private final RenderContext context;
    private final ViewUniform view;
    private final StreamBuffer table;
    private final StructWriter writer = new StructWriter();
    private final MaskPass mask;
    private final GpuImage seeds;
    private final GpuImage rows;
    private final ScreenDraw findSeeds;
    private final ScreenDraw searchRows;
    private final ScreenDraw paint;

    public OutlinePass(Scope scope, RenderContext context, GpuScene scene, ViewUniform view, Targets targets) {
        this.context = context;
        this.view = view;
        table = new StreamBuffer(scope, context.gpu(), GpuBuffer.Kind.STORAGE);
        Binding layers = Binding.of(table.buffer(), Access.FRAGMENT_READ);
        Binding camera = Binding.of(view.buffer(), Access.GRAPHICS_UNIFORM);
        mask = new MaskPass(scope, context, scene, view, layers);
        seeds = ScreenDraw.image(scope, context, VK_FORMAT_R32G32_UINT);
        rows = ScreenDraw.image(scope, context, VK_FORMAT_R32G32_UINT);
        findSeeds = new ScreenDraw(
                scope,
                context,
                PipelineSpec.screen("outline_seeds.frag"),
                seeds,
                List.of(camera, read(mask.layers), read(mask.depths), read(targets.depth())));
        searchRows = new ScreenDraw(
                scope, context, PipelineSpec.screen("outline_rows.frag"), rows, List.of(layers, read(seeds)));
        paint = new ScreenDraw(
                scope,
                context,
                PipelineSpec.screen("outline_paint.frag").with(PipelineSpec.Blend.ALPHA),
                targets.picture(),
                List.of(layers, read(seeds), read(rows)));
    }

    /**
     * Makes room for the frame, before its first pass.
     *
     * @throws RenderException if there are too many layers
     */
    public void prepare(List<Outline> outlines) {
        if (outlines.size() > Outline.MAX_LAYERS) {
            throw new RenderException("The frame has " + outlines.size() + " outline layers, and the limit is "
                    + Outline.MAX_LAYERS + ".");
        }
        mask.prepare(view.width(), view.height());
        seeds.resize(view.width(), view.height());
        rows.resize(view.width(), view.height());
        writer.start(table.rewrite(HEADER_BYTES + (long) LAYER_BYTES * outlines.size()))
                .seek(HEADER_BYTES);
        float thickest = 0;
        for (int i = 0; i < outlines.size(); i++) {
            Outline layer = outlines.get(i);
            writer.putColor(layer.color(), 1)
                    .putFloat(layer.thickness())
                    .putFloat(layer.occlusionStrength())
                    .align();
            thickest = Math.max(thickest, layer.thickness());
        }
        writer.seek(0).putInt(outlines.size()).putInt((int) Math.ceil(thickest));
    }

    public void run() {
        context.barriers().run(table);
        mask.run();
        findSeeds.run();
        searchRows.run();
        paint.run();
    }

    private Binding read(GpuImage image) {
        return new Binding.Sampled(image, context.samplers().unfiltered());
    }
}
