package dev.colonnade.vulkan.internal.cull;

import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.graph.Access;
import dev.colonnade.vulkan.internal.graph.Barriers;
import dev.colonnade.vulkan.internal.graph.Pass;
import dev.colonnade.vulkan.internal.graph.Uses;
import dev.colonnade.vulkan.internal.memory.GpuBuffer;
import dev.colonnade.vulkan.internal.pipeline.Binding;
import dev.colonnade.vulkan.internal.pipeline.ComputePipeline;
import dev.colonnade.vulkan.internal.pipeline.RenderContext;
import dev.colonnade.vulkan.internal.view.Targets;
import dev.colonnade.vulkan.internal.view.ViewUniform;
import org.lwjgl.vulkan.VkCommandBuffer;

/**
 * The farthest depth in each tile of a view, for tiles of 8 pixels a side, of 16, and so on up to the whole. The levels lie one
 * after another in a buffer ({@code pyramid.glsl}). As a pass it makes one level.
 */
final class DepthPyramid implements Pass {
    private static final int TILE_PIXELS = 8;

    private final Barriers barriers;
    private final GpuBuffer buffer;
    private final ComputePipeline pipeline;
    private int width;
    private int height;
    private int level;

    DepthPyramid(Scope scope, RenderContext context, ViewUniform view, Targets targets) {
        barriers = context.barriers();
        buffer = scope.own(new GpuBuffer(context.gpu(), GpuBuffer.Kind.STORAGE));
        pipeline = new ComputePipeline(
                scope,
                context,
                "pyramid.comp",
                Binding.of(view.buffer(), Access.COMPUTE_UNIFORM),
                new Binding.Sampled(targets.depth(), context.samplers().unfiltered()),
                Binding.of(buffer, Access.COMPUTE_WRITE));
    }

    GpuBuffer buffer() {
        return buffer;
    }

    /** Returns whether it still holds what it did. */
    boolean fit(int newWidth, int newHeight) {
        boolean kept = newWidth == width && newHeight == height;
        width = newWidth;
        height = newHeight;
        long tiles = 1;
        for (int each = 0; tilesAt(each) > 1; each++) {
            tiles += tilesAt(each);
        }
        buffer.reserve(tiles * Float.BYTES);
        return kept;
    }

    void build() {
        for (level = 0; level == 0 || tilesAt(level - 1) > 1; level++) {
            barriers.run(this);
        }
    }

    @Override
    public void declare(Uses uses) {
        pipeline.inputs().declare(uses);
    }

    @Override
    public void record(VkCommandBuffer commands) {
        pipeline.inputs().constants().putInt(level);
        pipeline.inputs().pushConstants(commands);
        pipeline.dispatch(commands, ComputePipeline.groupsFor(tilesAt(level)), 1);
    }

    private int tilesAt(int atLevel) {
        return Math.ceilDiv(width, TILE_PIXELS << atLevel) * Math.ceilDiv(height, TILE_PIXELS << atLevel);
    }
}
