package dev.colonnade.vulkan.internal.pass;

import dev.colonnade.render.Frame;
import dev.colonnade.render.Screenshot;
import dev.colonnade.vulkan.internal.asset.Assets;
import dev.colonnade.vulkan.internal.device.Gpu;
import dev.colonnade.vulkan.internal.device.Scope;
import dev.colonnade.vulkan.internal.graph.Barriers;
import dev.colonnade.vulkan.internal.graph.Pass;
import dev.colonnade.vulkan.internal.memory.GpuImage;
import dev.colonnade.vulkan.internal.memory.Readback;
import dev.colonnade.vulkan.internal.memory.Uploader;
import dev.colonnade.vulkan.internal.pipeline.Samplers;
import dev.colonnade.vulkan.internal.scene.GpuScene;

/** The whole way from a {@link Frame} to a picture off screen. */
public final class FramePasses {
    private final Barriers barriers;
    private final Readback readback;
    private final GpuScene scene;
    private final DrawList drawList;
    private final Targets targets;
    private final ForwardPass forward;
    private final ToneMapPass toneMap;
    private final LinePass lines;
    private final Pass[] passes;

    public FramePasses(Scope scope, Gpu gpu, Barriers barriers, int width, int height) {
        this.barriers = barriers;
        readback = new Readback(gpu, barriers);
        targets = new Targets(scope, gpu);
        targets.resize(width, height);
        Samplers samplers = new Samplers(scope, gpu.device());
        Assets assets = new Assets(scope, gpu, new Uploader(gpu, barriers), samplers);
        scene = new GpuScene(scope, gpu, assets);
        drawList = new DrawList(scope, gpu);
        forward = new ForwardPass(scope, gpu, scene, drawList, assets.textureLayout(), targets);
        toneMap = new ToneMapPass(scope, gpu, samplers, targets);
        lines = new LinePass(scope, gpu, scene, samplers, targets);
        passes = new Pass[] {
            scene,
            new PosePass(scope, gpu, scene.instances()),
            new ResetPass(drawList),
            new CullPass(scope, gpu, scene, drawList),
            new CommandPass(scope, gpu, scene.meshes(), drawList),
            new SortPass(scope, gpu, drawList),
            forward,
            toneMap,
            lines
        };
    }

    /** Records the frame. Whatever can refuse it comes before the first pass, so a refusal leaves nothing half drawn. */
    public void record(Frame frame, int width, int height) {
        scene.update(frame, (float) width / height);
        drawList.fit(scene);
        targets.resize(width, height);
        for (Pass pass : passes) {
            barriers.run(pass);
        }
    }

    /** The image that holds the last frame. */
    public GpuImage picture() {
        return targets.picture;
    }

    /** The last frame's draw commands. */
    public int drawCalls() {
        return forward.drawCalls() + toneMap.drawCalls() + lines.drawCalls();
    }

    /** Waits for the last frame and returns its pixels. */
    public Screenshot screenshot() {
        return new Screenshot(targets.picture.width(), targets.picture.height(), readback.texels(targets.picture));
    }

    /** Waits for the last frame and returns the number of instances that survived culling. */
    public int visibleInstances() {
        return readback.ints(drawList.cells, 1)[0];
    }
}
