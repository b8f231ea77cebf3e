package dev.colonnade.vulkan.internal.pipeline;

import dev.colonnade.vulkan.internal.device.Gpu;
import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.graph.Barriers;
import dev.colonnade.vulkan.internal.memory.Uploader;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** What every pass of one renderer is built with. */
public final class RenderContext {
    private final Gpu gpu;
    private final Barriers barriers;
    private final Uploader uploader;
    private final Samplers samplers;
    private final Pipelines pipelines;
    private int drawCalls;

    /** {@code cacheFile} keeps compiled pipelines between runs. */
    public RenderContext(Scope scope, Gpu gpu, @Nullable Path cacheFile) {
        this.gpu = gpu;
        barriers = new Barriers(scope, gpu.queue());
        uploader = new Uploader(gpu, barriers);
        samplers = new Samplers(scope, gpu);
        pipelines = new Pipelines(scope, gpu.device(), PipelineCache.open(scope, gpu.device(), cacheFile));
    }

    public Gpu gpu() {
        return gpu;
    }

    public Barriers barriers() {
        return barriers;
    }

    public Uploader uploader() {
        return uploader;
    }

    public Samplers samplers() {
        return samplers;
    }

    public Pipelines pipelines() {
        return pipelines;
    }

    /** Whatever records a draw command says so here. */
    public void countDraw() {
        drawCalls++;
    }

    /** Since {@link #beginFrame}. */
    public int drawCalls() {
        return drawCalls;
    }

    public void beginFrame() {
        drawCalls = 0;
    }
}
