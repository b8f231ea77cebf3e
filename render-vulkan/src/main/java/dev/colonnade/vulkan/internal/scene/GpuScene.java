package dev.colonnade.vulkan.internal.scene;

import dev.colonnade.render.internal.frame.Frame;
import dev.colonnade.vulkan.internal.asset.Assets;
import dev.colonnade.vulkan.internal.device.Gpu;
import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.graph.Pass;
import dev.colonnade.vulkan.internal.graph.Uses;
import dev.colonnade.vulkan.internal.memory.StreamBuffer;
import dev.colonnade.vulkan.internal.pipeline.RenderContext;
import org.lwjgl.vulkan.VkCommandBuffer;

/** What all views know of the frame. {@link #update} stages a frame; run as a pass, the scene copies it to the device. */
public final class GpuScene implements Pass {
    private final LightTable lights;
    private final MeshTable meshes;
    private final InstanceTable instances;
    private final AttributeTable attributes;
    private final RigTable rigs;
    private final LineTable lines;
    private final StreamBuffer[] streams;

    /** Whether the last frame was refused after it was staged, so that the device lacks what had changed in it. */
    private boolean unrecorded;

    private long uploadedBytes;

    public GpuScene(Scope scope, RenderContext context, Assets assets) {
        Gpu gpu = context.gpu();
        lights = new LightTable(scope, gpu);
        meshes = new MeshTable(scope, context, assets);
        rigs = new RigTable(scope, gpu);
        instances = new InstanceTable(scope, gpu);
        attributes = new AttributeTable(scope, gpu);
        lines = new LineTable(scope, gpu);
        streams = new StreamBuffer[] {
            lights.stream,
            meshes.levelStream,
            meshes.indexCountStream,
            instances.previous(),
            instances.current(),
            attributes.stream,
            rigs.rigStream,
            rigs.paletteStream,
            lines.stream
        };
    }

    public void update(Frame frame) {
        boolean stale = unrecorded;
        unrecorded = true;
        lights.update(frame.lights(), frame.graphics().clustering().orElse(null));
        meshes.update(frame.meshes(), frame.graphics().generatesDetail(), stale);
        instances.update(frame.instances(), frame.interpolation(), stale);
        attributes.update(
                instances.slots(), meshes.shaderFeeds(), !frame.outlines().isEmpty(), meshes.hasRigs());
        rigs.update(frame, meshes, instances.slots());
        lines.update(frame.lines());
    }

    public LightTable lights() {
        return lights;
    }

    public MeshTable meshes() {
        return meshes;
    }

    public InstanceTable instances() {
        return instances;
    }

    public AttributeTable attributes() {
        return attributes;
    }

    public RigTable rigs() {
        return rigs;
    }

    public LineTable lines() {
        return lines;
    }

    /** What the last frame copied to the device, without geometry and textures. */
    public long uploadedBytes() {
        return uploadedBytes;
    }

    @Override
    public void declare(Uses uses) {
        for (StreamBuffer stream : streams) {
            stream.declare(uses);
        }
    }

    @Override
    public void record(VkCommandBuffer commands) {
        uploadedBytes = 0;
        for (StreamBuffer stream : streams) {
            uploadedBytes += stream.pendingBytes();
            stream.record(commands);
        }
        unrecorded = false;
    }
}
