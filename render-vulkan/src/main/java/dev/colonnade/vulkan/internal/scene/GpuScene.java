package dev.colonnade.vulkan.internal.scene;

import dev.colonnade.mesh.Color;
import dev.colonnade.render.Frame;
import dev.colonnade.vulkan.internal.asset.Assets;
import dev.colonnade.vulkan.internal.device.Gpu;
import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.graph.Pass;
import dev.colonnade.vulkan.internal.graph.Uses;
import dev.colonnade.vulkan.internal.memory.StreamBuffer;
import org.lwjgl.vulkan.VkCommandBuffer;

/** What passes know of the frame. {@link #update} stages a frame; run as a pass, the scene copies it to the device. */
public final class GpuScene implements Pass {
    private final ViewUniform view;
    private final LightTable lights;
    private final MeshTable meshes;
    private final InstanceTable instances;
    private final TintTable tints;
    private final LineTable lines;
    private final StreamBuffer[] streams;
    private Color background = Color.BLACK;

    public GpuScene(Scope scope, Gpu gpu, Assets assets) {
        view = new ViewUniform(scope, gpu);
        lights = new LightTable(scope, gpu);
        meshes = new MeshTable(scope, gpu, assets);
        instances = new InstanceTable(scope, gpu);
        tints = new TintTable(scope, gpu);
        lines = new LineTable(scope, gpu);
        streams = new StreamBuffer[] {
            view.stream,
            lights.stream,
            meshes.meshStream,
            meshes.indexCountStream,
            instances.previousStream,
            instances.currentStream,
            instances.meshIndexStream,
            tints.stream,
            lines.stream
        };
    }

    /** Takes all it needs from {@code frame}, to be seen through a target whose width is {@code aspect} heights. */
    public void update(Frame frame, float aspect) {
        background = frame.background();
        view.update(frame.camera(), aspect);
        lights.update(frame.lights());
        meshes.update(frame.meshes());
        instances.update(frame.instances(), frame.interpolation());
        tints.update(frame.instances(), instances.count());
        lines.update(frame.lines());
    }

    public ViewUniform view() {
        return view;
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

    public TintTable tints() {
        return tints;
    }

    public LineTable lines() {
        return lines;
    }

    public Color background() {
        return background;
    }

    @Override
    public void declare(Uses uses) {
        for (StreamBuffer stream : streams) {
            stream.declare(uses);
        }
    }

    @Override
    public void record(VkCommandBuffer commands) {
        for (StreamBuffer stream : streams) {
            stream.record(commands);
        }
    }
}
